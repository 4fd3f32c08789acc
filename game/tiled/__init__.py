"""Tiled files to one plain map model. The only importer of pytmx."""
