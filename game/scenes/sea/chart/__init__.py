"""The chart on the screen: its units, and the animation of what happens to them."""
