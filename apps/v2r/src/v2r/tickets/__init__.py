"""The census of gaps, and the tickets that settle them."""
