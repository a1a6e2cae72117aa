"""Parses and expands `.env` files as the dotenv packages do."""
