"""Parsers for single-file components, templates, Pug and scripts."""
