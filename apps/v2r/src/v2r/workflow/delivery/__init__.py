"""Merging generated files into the target repository, and building or committing the result."""
