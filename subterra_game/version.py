"""The release number, which the wheel and the executable both carry."""

__version__ = "0.1.0"
