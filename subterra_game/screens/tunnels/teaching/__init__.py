"""Teaching Tunnels: the lesson and the rulebook."""
