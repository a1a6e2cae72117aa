"""The conversation and its exploration stage."""
