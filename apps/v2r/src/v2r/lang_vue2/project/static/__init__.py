"""A partial evaluator for configuration and route modules. It never executes them."""
