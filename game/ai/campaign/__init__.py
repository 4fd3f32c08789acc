"""The campaign's AI: it leads the company, and leaves each theatre to that theatre's own."""
