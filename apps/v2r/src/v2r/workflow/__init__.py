"""The migration workflow: `run.py` calls the stages S0 to S4 in order."""
