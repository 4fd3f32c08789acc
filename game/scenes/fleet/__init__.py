"""The scenes of a fleet battle: setup, purchase, deployment, battle, hangar and debrief."""
