"""Builds the JSX tree of a template, with one small module for each construct."""
