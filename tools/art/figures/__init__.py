"""Every kind of unit: jointed models, their moves, and the sheets and portraits made from them."""
