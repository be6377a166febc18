"""The kiosk's config and its data folder."""
