"""Packages come from the registries that the source configures, and its tokens are stored nowhere."""

import base64
import hashlib
import io
import json
import tarfile
from contextlib import contextmanager
from uuid import uuid4

import pytest
from starlette.responses import Response
from tests.support.workspace import Workspace, get_statuses, read_tree, replace_in

from v2r.browser.network.loopback_server import serve_on_loopback
from v2r.compiler.target.availability import query_registry
from v2r.compiler.target.registries import check_target_registries
from v2r.core.errors import UserError
from v2r.core.git import commit_paths, run_git
from v2r.lang_vue2.project.infer import infer_app
from v2r.lang_vue2.project.packages.npm_config import NpmConfig
from v2r.toolchain.node_tools import get_cache_directory

PACKAGE = "@acme/greeting"
URL = "https://npm.acme.example/repo/"
AUTH = "npm_config_//npm.acme.example/repo/:"
SCOPED = {"npm_config_@acme:registry": URL, f"{AUTH}_authToken": "t0ken"}


def create_archive(greeting):
    buffer = io.BytesIO()
    files = {
        "package.json": json.dumps({"name": PACKAGE, "version": "1.0.0"}),
        "index.js": f"exports.text='{greeting}'",
    }
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    return buffer.getvalue()


def get_integrity(archive):
    return "sha512-" + base64.b64encode(hashlib.sha512(archive).digest()).decode()


@contextmanager
def serve_registry(archive, token=None):
    """Yield the URL of a loopback registry that has only `PACKAGE`, and the list of paths that it is asked for."""
    requests, prefix = [], f"/{uuid4().hex}/"

    def handle_request(request):
        requests.append(path := request.scope["path"].removeprefix(prefix))
        dist = {"tarball": f"{origin}{prefix}archive.tgz", "integrity": get_integrity(archive)}
        version = {"name": PACKAGE, "version": "1.0.0", "dist": dist}
        packument = {"name": PACKAGE, "dist-tags": {"latest": "1.0.0"}, "versions": {"1.0.0": version}}
        if token is not None and request.headers.get("authorization") != f"Bearer {token}":
            return Response("{}", 401)
        body = {PACKAGE: json.dumps(packument), "archive.tgz": archive}.get(path)
        return Response(body or "{}", 200 if body else 404)

    with serve_on_loopback(handle_request) as origin:
        yield origin + prefix, requests


def create_app(root, files):
    manifest = {"dependencies": {"vue": "2.7.16", PACKAGE: "1.0.0"}}
    for name, text in ({"package.json": json.dumps(manifest)} | files).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")
    return root


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        (".npmrc", f'\ufeff; x\r\n@acme:registry = "{URL}"\r\n{URL[6:]}:_authToken=t0ken # mine\r\ngit=./x', SCOPED),
        (".npmrc", f"@acme:registry={URL}\n{URL[6:]}:_authToken=${{ACME_TOKEN}}", SCOPED),
        (".npmrc", f"registry={URL}\n_authToken=t0ken", {"npm_config_registry": URL, f"{AUTH}_authToken": "t0ken"}),
        (".npmrc", f"registry=https://a:t0ken@{URL[8:]}", {"npm_config_registry": URL, f"{AUTH}_auth": "YTp0MGtlbg=="}),
        (".yarnrc", f'"@acme:registry" "{URL}"\n"{URL[6:]}:_authToken" t0ken', SCOPED),
        (".yarnrc.yml", f"npmScopes:\n  acme:\n    npmRegistryServer: {URL}\n    npmAuthToken: t0ken", SCOPED),
    ],
)
def test_registries_are_read_and_written_without_their_tokens(tmp_path, monkeypatch, name, text, expected):
    monkeypatch.setenv("ACME_TOKEN", "t0ken")
    config = NpmConfig.find_in([create_app(tmp_path, {name: text})])
    assert config.get_variables() == expected
    assert f"registry={URL}\n" in config.format_npmrc()
    assert "t0ken" not in config.format_npmrc() and "YTp0" not in config.format_npmrc()


def test_a_registry_that_needs_an_unset_variable_is_an_error(tmp_path):
    config = NpmConfig.find_in([create_app(tmp_path, {".npmrc": "@acme:registry=${ACME_UNSET_REGISTRY}"})])
    with pytest.raises(UserError, match="ACME_UNSET_REGISTRY"):
        config.get_variables()


def test_a_workspace_gives_its_registries_and_its_members_are_not_fetched(tmp_path):
    files = {"package.json": '{"workspaces": ["*"]}', ".npmrc": f"@other:registry={URL}"}
    create_app(tmp_path, files | {"greeting/package.json": json.dumps({"name": PACKAGE, "version": "1.0.0"})})
    app = infer_app(create_app(tmp_path / "web", {}))
    assert app.npm_config.get_variables() == {"npm_config_@other:registry": URL}
    assert app.local_packages == {PACKAGE: tmp_path / "greeting"}
    assert query_registry({PACKAGE: app.versions[PACKAGE]}, app).unavailable == {PACKAGE}


def test_a_target_whose_npmrc_lacks_the_registry_is_refused(tmp_path):
    app = infer_app(create_app(tmp_path / "source", {".npmrc": f"@acme:registry={URL}"}))
    target = create_app(tmp_path / "target", {"package.json": "{}", ".npmrc": "save-exact=true"})
    with pytest.raises(UserError, match="Copy the @acme:registry setting"):
        check_target_registries(app, [PACKAGE], target, ())
    (target / ".npmrc").write_text(f"@acme:registry={URL}")
    check_target_registries(app, [PACKAGE], target, ())


@pytest.mark.parametrize("is_namesake", [True, False])
def test_a_namesake_in_the_default_registry_is_recognized_by_the_locked_hash(tmp_path, is_namesake):
    archive = create_archive("private")
    lock = {"packages": {f"node_modules/{PACKAGE}": {"version": "1.0.0", "integrity": get_integrity(archive)}}}
    with serve_registry(create_archive("public") if is_namesake else archive) as (url, _):
        app = infer_app(create_app(tmp_path, {"package-lock.json": json.dumps(lock), ".npmrc": f"registry={url}"}))
        assert query_registry({PACKAGE: "1.0.0"}, app).unavailable == ({PACKAGE} if is_namesake else set())


def test_a_migration_uses_the_private_package_and_stores_no_token(tmp_path, monkeypatch):
    workspace, token = Workspace.from_regression(tmp_path, "gates/ignored-env"), uuid4().hex
    with (
        serve_registry(create_archive("private greeting"), token) as (private_url, private_requests),
        serve_registry(create_archive("public greeting")) as (public_url, public_requests),
    ):
        # Without the source's .npmrc, npm would ask the namesake's registry.
        monkeypatch.setenv("npm_config_@acme:registry", public_url)
        create_app(workspace.source, {".npmrc": f"@acme:registry={private_url}\n{private_url[5:]}:_authToken={token}"})
        replace_in(workspace.source / "src/App.vue", "process.env.VUE_APP_NAME", "text")
        replace_in(workspace.source / "src/App.vue", "<script>", f"<script>\nimport {{ text }} from '{PACKAGE}'")
        commit_paths(workspace.source, [".npmrc", "package.json", "src/App.vue"], "Use a private package")
        assert get_statuses(workspace.pages("migrate", "--yes")) == {"/": "verified"}
    assert "archive.tgz" in private_requests and not public_requests
    assert run_git(workspace.target, "show", "HEAD:.npmrc") == f"@acme:registry={private_url}\n"
    stored = read_tree(workspace.target) | read_tree(workspace.home)
    assert any(b"private greeting" in content for content in stored.values())
    for directory, subdirectories, names in get_cache_directory().walk():
        subdirectories[:] = [name for name in subdirectories if name != "node_modules"]
        paths = (directory / name for name in names if name.endswith(("rc", ".json", ".yml")))
        stored |= {str(path): path.read_bytes() for path in paths if path.is_file()}
    assert not [path for path, content in stored.items() if token.encode() in content]
