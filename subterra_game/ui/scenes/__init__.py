"""The screens that are not one game's board."""
