"""Instrument and build the original app."""
