"""All file access on behalf of a model."""
