"""Installs and runs Node tools: npm, tsc, linters and bundlers."""
