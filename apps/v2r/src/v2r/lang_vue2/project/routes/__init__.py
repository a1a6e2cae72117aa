"""Routers, pages, and the partition of files into migration units."""
