"""The target directory: its settings, its packages, and writing to it."""
