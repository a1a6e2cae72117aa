"""A pytest plugin that marks tests as `slow`, and groups and orders them for pytest-xdist.

A test is slow if it has the mark, if its file matches `SLOW_PATHS`, or if it uses a fixture with a scope wider than
one function, because fixtures are shared when they are expensive.
"""

import pytest

SLOW_PATHS = (
    "test_plain_end_to_end.py",
    "tests/differential/*",
    "tests/workflow/*",
    "tests/element_antd/*",
    "tests/browser/*",
    "tests/original_build/*",
    "tests/workers/*",
    "tests/web/*",
    "cc-driver/tests/*",
    "test_company.py",
    "test_installs.py",
    "test_releases.py",
    "agent/test_mcp.py",
    "agent/test_steering.py",
    "agent/test_terminal.py",
    "compiler/test_convert_command.py",
)
"""Patterns for the end of a file's path. The longest-running come first, and start first."""

FAST_PATHS = (
    "browser/test_findings.py",
    "browser/test_har.py",
    "browser/test_parts.py",
    "browser/test_request_words.py",
    "browser/test_site_server.py",
    "browser/test_task_group.py",
    "browser/test_used_code.py",
    "original_build/test_bundler_command.py",
    "original_build/test_cdn.py",
    "web/test_jobs.py",
    "workers/test_configuration.py",
    "workers/test_tampering.py",
    "workflow/test_advice.py",
    "workflow/test_cache_keys.py",
    "workflow/test_support_updates.py",
    "workflow/test_target.py",
)
"""Exceptions to `SLOW_PATHS`."""

CHEAP_SHARED_FIXTURES = {"formatted_scripts", "vue"}


def get_path_rank(item):
    """Return the index of the first of `SLOW_PATHS` that matches `item`, or their count if none does."""
    return next((index for index, pattern in enumerate(SLOW_PATHS) if item.path.match(pattern)), len(SLOW_PATHS))


def is_slow(item):
    if get_path_rank(item) < len(SLOW_PATHS) and not any(map(item.path.match, FAST_PATHS)):
        return True
    # pytest has no public API for the fixture definitions of a test. A plugin's fixture has an empty `baseid`.
    return any(
        fixture.scope != "function" and fixture.baseid and name not in CHEAP_SHARED_FIXTURES
        for name, (*_, fixture) in item._fixtureinfo.name2fixturedefs.items()
    )


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if is_slow(item):
            item.add_marker("slow")
        # One worker runs a whole file by default, so that its module fixtures are built once.
        if not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group(item.nodeid.partition("::")[0]))
    yield
    items.sort(key=get_path_rank)
