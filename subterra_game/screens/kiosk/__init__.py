"""The kiosk: a game in a public place, which nobody looks after."""
