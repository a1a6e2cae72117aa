"""Generate the target's Playwright tests, so that `npm test` replays each page's scenarios without V2R."""

import hashlib
import json
import re
from pathlib import Path

from v2r.browser.driver.visit_settings import create_visit_settings
from v2r.browser.page.bundle import load_page_script
from v2r.browser.recording import load_recording

_TEMPLATES = Path(__file__).parents[1] / "left_behind"
_TEST_DIRECTORY = "tests/parity"


def create_shared_test_files() -> dict[str, str]:
    return {
        "playwright.config.mjs": (_TEMPLATES / "playwright.config.mjs").read_text("utf-8"),
        f"{_TEST_DIRECTORY}/replay.mjs": (_TEMPLATES / "replay.mjs").read_text("utf-8"),
        f"{_TEST_DIRECTORY}/in-page.js": load_page_script(),
        f"{_TEST_DIRECTORY}/.gitignore": "# Recorded responses may hold real data.\n/recordings/\n",
    }


def create_page_test_files(directory: Path, commit_recordings: bool) -> dict[str, str | bytes]:
    """Scenarios with backend data or stored credentials go to a git-ignored directory unless `commit_recordings`."""
    recording = load_recording(directory)
    if not recording.scenarios:
        return {}
    is_private = bool(recording.exchange_sources & {"backend", "har"}) or any(
        any(s.storage.model_dump().values()) for s in recording.scenarios
    )
    name = _get_file_name(recording.route)
    data = f"{'recordings' if is_private and not commit_recordings else 'scenarios'}/{name}.json"
    scenarios = [
        {
            "name": scenario.name,
            "settings": create_visit_settings(recording.setting, recording.setting.new_rules, scenario.storage),
            "steps": [
                {"title": str(step.action), "frame": step.frame}
                | step.model_dump(include={"action", "exchanges"}, exclude_none=True)
                for step in scenario.steps
            ],
        }
        for scenario in recording.scenarios
    ]
    spec = f"import {{ replay }} from './replay.mjs'\n\nreplay({json.dumps(recording.route)}, {json.dumps(data)})\n"
    return {
        f"{_TEST_DIRECTORY}/{name}.spec.mjs": spec,
        f"{_TEST_DIRECTORY}/{data}": json.dumps({"version": 1, "scenarios": scenarios}, ensure_ascii=False, indent=1)
        + "\n",
    }


def _get_file_name(route: str) -> str:
    """Append a hash of `route` if the plain name could collide with that of another route."""
    name = re.sub(r"[^a-z0-9-]+", ".", route.lower()).strip(".")
    is_plain = name and route == "/" + name.replace(".", "/")
    return name if is_plain else f"{name[:80] or 'index'}_{hashlib.sha256(route.encode()).hexdigest()[:6]}"
