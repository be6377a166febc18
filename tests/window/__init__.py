"""The game in a real window, on a virtual X display, with real key presses and clicks."""
