"""The home directory and the configuration files that users edit."""
