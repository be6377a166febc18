"""The interface round the cave."""
