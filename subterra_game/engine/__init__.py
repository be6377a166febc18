"""The window, the loop, input, graphics, text, widgets and sound. It knows no game."""
