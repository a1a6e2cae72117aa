"""Library mappings, and the knowledge that ships with V2R."""
