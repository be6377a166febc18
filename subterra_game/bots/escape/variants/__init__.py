"""How the bots play for each variant. The standard search and its outlook know of none."""
