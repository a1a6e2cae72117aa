"""Units of work for model workers: their turns, worktrees and coverage claims."""
