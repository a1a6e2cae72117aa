"""A page of the source app. Paths are POSIX and relative to the app's root."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Page:
    route: str
    """Unique in the app: the router's full pattern, such as `/user/:id`, prefixed with the entry's path if any."""
    file: str
    """The route's component."""
    layouts: tuple[str, ...] = ()
    """The components of the parent routes, outermost first, and those of the route's other named views."""
    name: str | None = None
    entry: str | None = None
    """The entry module that serves the page."""
    origin: str = "router"
    """`router`, `server` (a view that a server-side menu names, so `route` is a guess), `entry` or `folder`."""
    url: str | None = None
    """The root-relative URL, such as `/admin/#/user/:id`. None if the source does not determine it."""
    declared_in: str | None = None
    line: int = 1
    path: str = ""
    """The pattern in the entry's router, without the entry's path."""
