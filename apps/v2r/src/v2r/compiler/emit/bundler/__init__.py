"""Translates what the source's bundler provided into what Vite provides."""
