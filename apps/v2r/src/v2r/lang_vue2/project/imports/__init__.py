"""The dependency graph of an app: import specifiers, and the files that they resolve to."""
