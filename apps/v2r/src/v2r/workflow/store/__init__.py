"""The stored state of a project, and the input hashes that invalidate it."""
