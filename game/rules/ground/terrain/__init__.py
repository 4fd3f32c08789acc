"""The field: what can be stood on and seen across, and how it burns and breaks."""
