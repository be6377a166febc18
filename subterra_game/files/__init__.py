"""Everything that is read from or written to disk: records, settings, saves and the logbook."""
