"""Runs the compiler over an app, a directory or a file."""
