"""Small scenes that any other may open over itself."""
