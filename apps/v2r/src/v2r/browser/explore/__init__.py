"""Choose and perform the actions that exercise a page of the original."""
