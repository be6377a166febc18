"""Who sits at the table: names, joining, and changes during a game."""
