"""Build the original, record its behaviour in Chromium, and compare a target with the recordings."""
