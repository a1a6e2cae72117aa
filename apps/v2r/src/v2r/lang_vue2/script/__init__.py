"""Reads each style of component definition into one model, `component.Component`."""
