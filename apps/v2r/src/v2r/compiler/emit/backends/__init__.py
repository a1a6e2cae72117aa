"""The forms that a component can take in React. Analysis chooses one, and `dispatch.py` runs it."""
