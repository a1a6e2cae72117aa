"""The target's files that no source file maps to: configuration, HTML pages and support code."""
