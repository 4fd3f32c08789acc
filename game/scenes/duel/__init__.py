"""The duel table, which the chart opens too, and the scenes of a quick duel."""
