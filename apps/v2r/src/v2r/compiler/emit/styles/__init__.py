"""Converts style blocks and style sheets."""
