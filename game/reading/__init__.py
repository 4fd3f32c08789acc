"""What every reader of maps and data files shares: opening files, collecting faults, and typed values."""
