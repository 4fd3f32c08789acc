"""The landing party: sword and magic on a terraced field that breaks."""
