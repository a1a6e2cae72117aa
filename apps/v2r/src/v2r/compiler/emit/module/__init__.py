"""The rules that rewrite a script, and the assembly of the output module."""
