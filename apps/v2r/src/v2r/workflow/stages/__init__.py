"""The stages S0 to S4. Each takes the services and results that it needs, and returns a typed result."""
