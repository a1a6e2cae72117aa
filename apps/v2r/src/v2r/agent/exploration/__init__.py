"""The exploration stage: generates alternatives to a baseline answer and verifies their claims against the code."""
