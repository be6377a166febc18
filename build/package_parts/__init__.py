"""What build/package.py hands to PyInstaller or puts in the archive."""
