"""What the main loop uses: the display, its pace, and what is drawn over every scene."""
