"""Replay recordings on a target, and report the differences."""
