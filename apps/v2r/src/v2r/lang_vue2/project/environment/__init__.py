"""Checks on environment values: undefined variables, and private values that must not reach a target."""
