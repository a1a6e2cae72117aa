"""Points a home's workers at the pinned Claude Code and a scripted endpoint. No real model takes part."""

import yaml

from cc_driver import install_pinned

TOKEN_VARIABLE, TOKEN = "V2R_TEST_TOKEN", "planted-dummy-token-4711"


def configure_models(home, endpoint, kinds=("transcode",), **settings):
    """Each of `kinds` gets a model of the same name, so that a script can tell the requests apart."""
    common = {"endpoint": endpoint.url, "token_env": TOKEN_VARIABLE, "prices": {"input": 1, "output": 10}}
    profiles = {name: {"model": name, **common} for name in (*kinds, "strong", "spare")}
    if "transcode" in kinds:
        profiles["transcode"] |= {"stronger": "strong", "fallbacks": ["spare"]}
    table = {"profiles": profiles, "kinds": {kind: kind for kind in kinds}, "claude_code": str(install_pinned())}
    home.mkdir(parents=True, exist_ok=True)
    (home / "models.yaml").write_text(yaml.safe_dump({**table, "retry": {"attempts": 2, "first_delay": 0}, **settings}))


def find_files_containing(directory, text):
    return [path for path in directory.rglob("*") if path.is_file() and text.encode() in path.read_bytes()]
