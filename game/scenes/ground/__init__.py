"""The scenes of a ground battle, from setup to debrief."""
