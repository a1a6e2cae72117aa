"""`v2r record`"""

from typing import Annotated

from typer import Option
lazy from playwright.async_api import Page as Window

from v2r.cli.options import AllowWrites, Api, AsJson, Disposable, HomeDirectory, ProjectName, Source, Target
from v2r.cli.output import create_console, print_json
lazy from v2r.service import scenarios
lazy from v2r.service.projects import open_project


def record_scenario(
    page: Annotated[str, Option("--page", metavar="ROUTE", help="The page to open.")],
    source: Source = None,
    name: Annotated[str, Option("--name", metavar="TEXT", help="What to call the scenario.")] = "recorded",
    target: Target = None,
    project_name: ProjectName = None,
    api: Api = None,
    allow_writes: AllowWrites = False,
    disposable: Disposable = False,
    home: HomeDirectory = None,
    as_json: AsJson = False,
) -> None:
    """Click through the original, and keep that as a scenario. Close the window to finish."""
    project = open_project(source, target, project_name, home)
    scenario, path = scenarios.record_scenario(
        project, page, name, _wait_until_closed, api=api, allow_writes=allow_writes, disposable_backend=disposable
    )
    steps = scenario.steps
    variables = sorted({step.env for step in steps if step.env})
    if as_json:
        print_json({"route": scenario.page, "file": str(path), "steps": len(steps), "variables": variables})
        return
    create_console().print(
        f"Saved {len(steps)} steps in {path}. The next migrate or verify plays them.", soft_wrap=True
    )
    for variable in variables:
        create_console().print(f"The password was not saved. Set {variable} to it.")


async def _wait_until_closed(window: Window) -> None:
    create_console(stderr=True).print("Use the page, and close its window when you are done.")
    await window.wait_for_event("close")
