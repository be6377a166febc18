"""Games that were played here: the saves, the logbook, and the threads that read them."""
