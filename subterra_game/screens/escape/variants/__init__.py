"""What a player sees and hears of the variants, a module each. `registry.py` lists them."""
