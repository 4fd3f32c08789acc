"""The encyclopedia, written from the data in use. A book for each theatre."""
