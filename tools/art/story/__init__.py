"""The paintings behind the story's chapters and endings."""
