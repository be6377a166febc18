"""Everything that is seen. Only escape/ and tunnels/ know a game; the rest asks its `GameScreens`."""
