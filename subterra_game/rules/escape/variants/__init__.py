"""Optional rules of our own, a module each. `registry.py` lists them; docs/variants.md is their rulebook."""
