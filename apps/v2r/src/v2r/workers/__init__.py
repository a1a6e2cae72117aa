"""The producers of the target's code: the compiler and Claude Code."""
