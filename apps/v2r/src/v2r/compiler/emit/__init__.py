"""The emission phase: builds a code tree from the analysis, and rewrites the script with its comments kept."""
