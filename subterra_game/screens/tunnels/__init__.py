"""The screens of Tunnels."""
