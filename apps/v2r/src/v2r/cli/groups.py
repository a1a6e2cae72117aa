"""Support for command groups."""

import typer


def forward_options(context: typer.Context, **options: object) -> None:
    """Pass the group's `options` to the invoked subcommand as its defaults."""
    defaults = {name: value for name, value in options.items() if value}
    context.default_map = {context.invoked_subcommand or "": defaults}
