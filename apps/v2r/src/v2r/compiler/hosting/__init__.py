"""Decides which packages that need Vue stay in the target, by reading their published files. None is executed."""
