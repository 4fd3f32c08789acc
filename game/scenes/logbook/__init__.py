"""What is round a voyage: setting out, carrying on, its end, and the logbook."""
