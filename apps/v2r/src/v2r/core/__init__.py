"""Errors, result types, git and file utilities. It imports nothing else from the app."""
