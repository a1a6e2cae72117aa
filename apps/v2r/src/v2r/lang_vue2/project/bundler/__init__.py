"""Reads the build configuration. Rules that differ between build frameworks are in `frameworks`."""
