"""The window: the loop, input, sound, text, widgets and scenes."""
