"""The title, the lists and the dialogs."""
