"""`v2r doctor`"""

import typer

from v2r.cli import options
from v2r.cli.output import print_json
from v2r.config.home import Home
from v2r.service.health import check_health


def check_installation(
    project: options.ProjectName = None, home: options.HomeDirectory = None, as_json: options.AsJson = False
) -> None:
    """Check the tools, the profiles and the models. Nothing is installed or sent."""
    checks = check_health(Home.find(home), project)
    ok = all(check.ok for check in checks)
    if as_json:
        print_json({"ok": ok, "checks": checks})
    else:
        for check in checks:
            print(f"{'ok  ' if check.ok else 'FAIL'} {check.name}: {check.detail}")
            if check.fix and not check.ok:
                print(f"     {check.fix}")
    raise typer.Exit(0 if ok else 1)
