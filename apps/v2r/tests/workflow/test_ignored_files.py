"""Nothing that the source keeps out of git reaches a commit of the target, which still works on this machine."""

import json
import random
import shutil
import subprocess

import pytest
from tests.support.workspace import Workspace, get_statuses, read_tree

from v2r.compiler.to_directory import convert_to_directory
from v2r.core.errors import UserError
from v2r.core.findings import Finding
from v2r.core.git import commit_paths, run_git
from v2r.core.git.ignore_rules import ensure_ignored, list_ignored
from v2r.core.git.private_content import PrivateContent
from v2r.toolchain import target_tools
from v2r.workflow.delivery.log import Delivery
from v2r.workflow.delivery.repository import TargetRepository

SECRET = "SEKRET+0a1b/2c3d"
PRIVATE = PrivateContent(frozenset({"src/keys.js", "tests/parity/scenarios/"}), frozenset({SECRET}))
VUE_CLI_APP = {
    "package.json": json.dumps({"dependencies": {"vue": "2.7.16"}, "devDependencies": {"@vue/cli-service": "^5"}}),
    ".gitignore": ".env.production\n.env.development\nbuild-keys.js\n/public/local/\nlicensed.png\nbanner.html\n",
    ".env": "VUE_APP_NAME=Orders\nVUE_APP_URL=https://example.com",
    ".env.production": "PIN=Zq7\nVUE_APP_URL=https://SEKRET-url.example\nVUE_APP_PIN=${PIN}\nVUE_APP_TITLE=SEKRET-title",
    ".env.development": "BACKEND=http://SEKRET-proxy.example",
    "build-keys.js": "module.exports = { license: 'SEKRET-define' }",
    "vue.config.js": """const webpack = require('webpack')
module.exports = {
  configureWebpack: {
    name: process.env.VUE_APP_TITLE,
    plugins: [new webpack.DefinePlugin({ LICENSE: JSON.stringify(require('./build-keys').license) })],
  },
  devServer: { proxy: { '/api': { target: process.env.BACKEND, pathRewrite: { '^/api': '/v1' } } } },
}""",
    "public/index.html": '<title><%= webpackConfig.name %></title><meta name="pin" content="<%= VUE_APP_PIN %>">',
    "public/local/config.js": "window.key = 'SEKRET-public'",
    "src/config/.gitignore": "keys.js",
    "src/config/keys.js": "export const key = 'SEKRET-code'",
    "src/licensed.png": "SEKRET-asset",
    "src/banner.html": "<p>SEKRET-template</p>",
    "src/Banner.vue": '<template src="./banner.html"></template>',
    "src/main.js": "import Vue from 'vue'\nimport App from './App.vue'\nnew Vue(App).$mount('#app')",
    "src/App.vue": """<template><div><img src="./licensed.png"><Banner />{{ values }}</div></template>
<script>
import Banner from './Banner.vue'
import { key } from './config/keys'
export default {
  components: { Banner },
  data: () => ({ values: [key, LICENSE, process.env.VUE_APP_NAME, process.env.VUE_APP_URL] }),
}
</script>""",
}


def write_files(root, files):
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text, "utf-8")


def commit_all(root):
    run_git(root, "init", "--quiet")
    run_git(root, "add", "--all")
    run_git(
        root, "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--allow-empty", "-m", "Add all"
    )


def read_history(root):
    """Return every object of the repository, after a user's `git add -A` that only `.gitignore` files restrict."""
    (root / ".git/info/exclude").unlink(missing_ok=True)
    commit_all(root)
    return run_git(root, "cat-file", "--batch-all-objects", "--batch")


def deliver_files(root, files, private=PRIVATE, message="Deliver"):
    target = TargetRepository(root, root.with_name("state"))
    target.recover_pending_delivery()
    target.private = private or target.private
    changes = target.plan_changes(target.blobs.store_files(files), target.list_uncommitted(), for_page=True)
    target.commit_delivery(Delivery(message=message, generated=changes.generated), changes.contents)


@pytest.mark.parametrize("layout", ["repository", "subdirectory", "no repository", "ignored by an outer repository"])
def test_ignore_rules_are_read_as_git_reads_them(tmp_path, monkeypatch, layout):
    root = tmp_path / "outer/app"
    write_files(tmp_path, {"excludes": "global.js", "gitconfig": f"[core]\nexcludesFile={tmp_path}/excludes"})
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    expected = {"src/a.key", "src/deep/nested.js", "global.js", "private", "module/own.js"}
    rules = {".gitignore": "*.key\n!public.key\nprivate/\nnode_modules", "src/deep/.gitignore": "nested.js"}
    public = ["src/public.key", "src/nested.js", "private/a.js", "node_modules/a/index.js"]
    write_files(root, dict.fromkeys([*(expected - {"private"}), *public], "") | rules | {"module/.gitignore": "own.js"})
    run_git(root / "module", "init", "--quiet")
    if layout != "no repository":
        top = root if layout == "repository" else root.parent
        run_git(top, "init", "--quiet")
        write_files(top, {".git/info/exclude": "app/" if layout.startswith("ignored") else "excluded.js"})
    if layout in ("repository", "subdirectory"):
        write_files(root, {"excluded.js": "", "tracked.key": ""})
        run_git(root, "add", "--force", "tracked.key")
        expected.add("excluded.js")
    assert {path.relative_to(root).as_posix() for path in list_ignored(root)} == expected


def test_added_rules_match_exactly_the_given_paths(tmp_path):
    rng, alphabet = random.Random(13), ["a", "b", "*", "?", "[", "]", " ", "#", "!", "\\", "页", ":", '"']
    names = ("".join(rng.choices(alphabet, k=rng.randint(1, 3))) for _ in range(300))
    paths = sorted({rng.choice(["", "src/", "src/deep/"]) + name for name in names})
    private = set(rng.sample(paths, 100))
    write_files(tmp_path, dict.fromkeys(paths, "") | {".gitignore": "dist", "src/.gitignore": "!*\r\n"})
    assert sorted(ensure_ignored(tmp_path, private)) == [".gitignore", "src/.gitignore"]
    assert ensure_ignored(tmp_path, private) == []
    commit_all(tmp_path)
    assert set(paths) - set(run_git(tmp_path, "ls-files", "-z").split("\0")) == private


@pytest.mark.parametrize(
    ("path", "text"),
    [("src/keys.js", ""), (".env.production.local", ""), ("a.json", '"?key=SEKRET%2B0a1b%2F2c3d"'), ("a.js", SECRET)],
)
def test_commit_refuses_private_content(tmp_path, path, text):
    commit_all(tmp_path)
    write_files(tmp_path, {path: text})
    with pytest.raises(UserError, match="was not committed"):
        commit_paths(tmp_path, [path], "Add", PRIVATE)
    assert run_git(tmp_path, "ls-files") == ""


@pytest.mark.parametrize("is_modified", [False, True])
def test_a_delivery_extends_the_targets_own_gitignore(tmp_path, is_modified):
    root = tmp_path / "target"
    write_files(root, {".gitignore": "dist"})
    commit_all(root)
    write_files(root, {".gitignore": "dist\nmine"} if is_modified else {})
    files = {"src/keys.js": "SEKRET", "src/edited.js": f"'{SECRET}'", "tests/parity/scenarios/a.json": "SEKRET"}
    deliver_files(root, files | {"src/page.js": "page"}, message=f"Migrate /{SECRET}")
    assert run_git(root, "status", "--porcelain") == (" M .gitignore\n" if is_modified else "")
    # A withdrawal has no survey, and relies on the log.
    deliver_files(root, {"src/keys.js": "SEKRET 2"}, private=None)
    assert run_git(root, "ls-files").split() == [".gitignore", "src/page.js"]
    assert "SEKRET" not in read_history(root)
    assert files.keys() <= read_tree(root).keys()


def test_a_file_that_an_earlier_release_committed_is_untracked_and_kept(tmp_path):
    root, files = tmp_path / "target", {"src/keys.js": "key", "src/old.js": SECRET, "src/page.js": "1"}
    deliver_files(root, files, PrivateContent())
    write_files(root, {"notes": "staged"})
    run_git(root, "add", "notes")
    deliver_files(root, files | {"src/page.js": "2"})
    assert run_git(root, "ls-tree", "-r", "--name-only", "HEAD").split() == [".gitignore", "src/page.js"]
    assert run_git(root, "status", "--porcelain") == "A  notes\n"
    assert (root / "src/keys.js").read_text() == "key"


def test_a_clone_of_the_target_gets_its_private_files_back(tmp_path):
    root = tmp_path / "target"
    deliver_files(root, {"src/keys.js": "key", "src/page.js": "page"})
    run_git(tmp_path, "clone", "--quiet", str(root), "clone")
    TargetRepository(tmp_path / "clone", tmp_path / "state").recover_pending_delivery()
    assert read_tree(tmp_path / "clone") == read_tree(root)
    assert run_git(tmp_path / "clone", "status", "--porcelain") == ""


def test_findings_are_redacted_at_any_depth():
    finding = Finding(gate="G3", code="x", message="GET /?k=SEKRET%2B0a1b%2F2c3d", details={"lines": [f"<{SECRET}>"]})
    redacted = PRIVATE.redact_model(finding)
    assert (redacted.message, redacted.details) == ("GET /?k=[redacted]", {"lines": ["<[redacted]>"]})


def test_a_conversion_builds_with_its_private_values_and_git_sees_none(tmp_path):
    source, target = tmp_path / "source", tmp_path / "target"
    write_files(source, VUE_CLI_APP)
    write_files(target, {".gitignore": "node_modules\n"})
    convert_to_directory(source, target)
    history = read_history(target)
    assert "SEKRET" not in history and "Zq7" not in history
    public = {".env.production", "index.html", "vite.config.mts", "src/App.tsx"}
    assert public <= set(run_git(target, "ls-files").split())

    assert target_tools.build_target(target, tmp_path / "site") == []
    site = b"".join(read_tree(tmp_path / "site").values()).decode()
    for value in ("url", "title", "define", "public", "code", "template"):
        assert f"SEKRET-{value}" in site
    assert 'content="Zq7"' in site
    script = """const { localConfig } = await import('./tooling/local-config.mjs')
    const rule = localConfig().config().server.proxy['/api']
    console.log(rule.target + rule.rewrite('/api/orders'))"""
    proxied = subprocess.check_output(["node", "--input-type=module", "-e", script], cwd=target, text=True)
    assert proxied == "http://SEKRET-proxy.example/v1/orders\n"


def test_ignored_secrets_are_in_no_commit(tmp_path):
    workspace = Workspace.from_regression(tmp_path, "gates/ignored-secrets")
    write_files(workspace.target, {".gitignore": "node_modules\n"})
    workspace.run("migrate", "--yes")
    assert {"Migrate /map", "Migrate /upload"} <= set(workspace.list_commit_subjects())
    assert "SEKRET" not in read_history(workspace.target)
    on_disk = {path for path, content in read_tree(workspace.target).items() if b"SEKRET" in content}
    assert {".env.production.local", "src/config/keys.js"} <= on_disk
    reports = [*(workspace.home / "artifacts/app/pages").iterdir(), *workspace.home.glob("tickets/**/*.*")]
    assert not [path for path in reports if b"SEKRET" in path.read_bytes()]


def test_a_page_that_reads_an_undefined_variable_is_unproven_until_it_is_defined(tmp_path):
    workspace = Workspace.from_regression(tmp_path, "gates/env-undefined")
    local_env = shutil.move(workspace.source / ".env.local", tmp_path)
    page = workspace.pages("migrate", "--yes", "--page", "/envlocal", code=1)["/envlocal"]
    [finding] = page["verdicts"]["G3"]["findings"]
    assert (page["status"], finding["code"], finding["source_line"]) == ("unproven", "undefined-variable", 3)
    assert "VITE_PAY" in finding["message"] and not page["delivered"]

    shutil.move(local_env, workspace.source)
    assert get_statuses(workspace.pages("migrate", "--yes", "--page", "/envlocal")) == {"/envlocal": "verified"}
    assert (workspace.target / ".env.production").read_text() == "VITE_API=https://api.shop.example\n"
    assert (workspace.target / ".env.production.local").read_text() == "VITE_PAY=https://pay.shop.example\n"


def test_verify_builds_the_target_with_its_ignored_env_files(tmp_path):
    workspace = Workspace.from_regression(tmp_path, "gates/ignored-env")
    workspace.run("convert", workspace.source, "--to", workspace.target)
    assert "VITE_NAME=Orders" not in read_history(workspace.target)
    assert get_statuses(workspace.pages("verify")) == {"/": "verified"}
    (workspace.target / ".env.production.local").write_text("VITE_NAME=Invoices\n")
    assert get_statuses(workspace.pages("verify", code=1)) == {"/": "failed"}
