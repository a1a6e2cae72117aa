"""An end-to-end review of a real run in the workbench. The chat's model is scripted."""

import io
import re
from concurrent.futures import ThreadPoolExecutor

import yaml
from PIL import Image
from playwright.sync_api import expect
from tests.support.workbench import open_page, serve_workbench
from tests.support.workspace import Workspace, replace_in

from model_router.testing import ScriptedEndpoint
from v2r.service.decisions import Decision
from v2r.service.migration import migrate_pages
from v2r.service.projects import open_project
from v2r.workers import compiler
from v2r.workflow.store.records import Request

MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>"
ABOUT = """<template>
  <p>关于我们</p>
</template>

<script>
export default {
  mounted() {
    this.$el.dataset.drawn = Boolean(this._vnode) // <img src=x>
    this.$el.dataset.watched = Boolean(this._watchers)
  }
}
</script>
"""
SLOW = {"timeout": 90_000}


def prepare_workspace(root):
    """`/changed` gets a wrong step, `/about` two gaps, and `/greeting` a handler that nothing calls."""
    workspace = Workspace.from_case(root)
    pages = workspace.source / "src/pages"
    (pages / "Changed.vue").write_bytes((pages / "Counter.vue").read_bytes())
    route = "{ path: '/changed', component: () => import('./pages/Changed.vue') },"
    replace_in(workspace.source / "src/router.js", "routes: [", f"routes: [\n    {route}")
    replace_in(pages / "Changed.vue", "<p>", f"<!-- 计数 {MARKUP} -->\n    <p>")
    (pages / "About.vue").write_text(ABOUT, "utf-8")
    replace_in(
        pages / "Greeting.vue", "</p>", '</p>\n    <button v-if="$route.meta.never" @click="leave">再见</button>'
    )
    replace_in(
        pages / "Greeting.vue",
        "{ Heading }",
        "{ Heading },\n  methods: {\n    leave() {\n      window.close()\n    }\n  }",
    )
    return workspace


def inject_wrong_increment(convert_app):
    def convert_with_fault(*arguments, **options):
        conversion = convert_app(*arguments, **options)
        [file] = [file for file in conversion.files if file.source.endswith("Changed.vue")]
        file.outputs = {path: re.sub(r"\+(=?) 1", r"+\1 2", text) for path, text in file.outputs.items()}
        return conversion

    return convert_with_fault


def approve_plans(gate, records):
    return {record.route: Decision(approved=True, by="terminal") for record in records if gate == "G0"}


def locate_row(page, route):
    return page.get_by_role("row").filter(has=page.get_by_role("link", name=route, exact=True))


def open_view(page, name):
    page.get_by_role("navigation", name="Views").get_by_role("link", name=name).click()


def test_a_reviewer_follows_a_run_and_takes_its_pages_to_the_end(tmp_path, monkeypatch):
    workspace = prepare_workspace(tmp_path)
    with serve_workbench(workspace) as url, open_page(url.partition("?")[0]) as page:
        page.goto(url)
        expect(page.get_by_text("No page has been started")).to_be_visible()
        monkeypatch.setattr(compiler, "convert_app", inject_wrong_increment(compiler.convert_app))
        with ThreadPoolExecutor() as pool:
            run = pool.submit(migrate_pages, open_project(home=workspace.home), Request(), ask=approve_plans)
            expect(locate_row(page, "/counter")).to_contain_text("Running", **SLOW)
            expect(locate_row(page, "/changed")).to_contain_text("Failed", **SLOW)
            run.result()
        expect(page.get_by_role("button", name="Resume")).to_be_visible(**SLOW)
        expect(locate_row(page, "/about")).to_contain_text("Blocked")
        expect(page.locator(".chart svg")).to_be_visible()

        check_difference(page)
        check_report(page.context.browser, workspace)
        reject_unproven_page(page)
        approve_by_keyboard(page, workspace)
        settle_tickets(page, workspace)
        send_chat_messages(page, workspace)
        fork_run(page, workspace)


def check_difference(page):
    page.get_by_role("link", name="/changed", exact=True).click()
    finding = page.locator(".finding").first
    expect(finding.locator(".expected")).to_contain_text("Count: 1")
    expect(finding.locator(".actual")).to_contain_text("Count: 2")
    sources = [finding.get_by_alt_text(name).evaluate("image => image.src") for name in ("Vue", "React", "Difference")]
    old, new, difference = (Image.open(io.BytesIO(page.request.get(source).body())) for source in sources)
    assert old.tobytes() != new.tobytes()
    assert (225, 29, 72) in [colour for _, colour in difference.getcolors(2**24)]

    vue, react = page.locator(".pane").all()
    expect(vue).to_contain_text(MARKUP)
    assert page.locator(".pane img, .pane script").count() == 0
    vue.get_by_role("listitem").filter(has_text="this.count += 1").click()
    expect(react.locator(".linked")).to_contain_text(["2"])
    page.keyboard.press("ArrowDown")
    expect(react.locator(".linked")).to_contain_text(["sessionStorage"])
    page.locator("#graph").get_by_role("link", name="Heading.vue").click()
    expect(page.locator(".pane").first).to_contain_text("src/components/Heading.vue")


def check_report(browser, workspace):
    report = workspace.root / "报告.html"
    workspace.run("report", "--out", report)
    page = browser.new_page(offline=True)
    page.goto(report.as_uri())
    expect(page.locator(".page[open] .actual").first).to_contain_text("Count: 2")
    expect(page.locator(".page[open] .pane").first).to_contain_text(MARKUP)
    assert page.get_by_alt_text("Difference").first.evaluate("image => image.decode().then(() => image.naturalWidth)")
    page.get_by_role("link", name="/counter", exact=True).click()
    expect(page.locator(".page[open]")).to_have_count(2)
    assert page.evaluate("[...document.images].every(image => image.src.startsWith('data:'))")
    page.close()


def reject_unproven_page(page):
    open_view(page, "Overview")
    page.get_by_role("link", name="/greeting", exact=True).click()
    expect(page.locator(".unexercised").first).to_be_visible()
    page.get_by_role("button", name="Reject").click()
    expect(page.locator("#toast")).to_contain_text("needs a reason")
    page.get_by_label("Reason").fill(f"没有测到 {MARKUP}")
    page.keyboard.press("Enter")
    expect(page.locator("#findings")).to_contain_text(f"没有测到 {MARKUP}", **SLOW)
    expect(page.get_by_role("heading", level=1)).to_contain_text("Blocked")


def tab_to(page, text):
    for _ in range(40):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent") == text:
            return
    raise AssertionError(f"Tab never reaches {text}")


def approve_by_keyboard(page, workspace):
    open_view(page, "Overview")
    page.wait_for_url(re.compile(r"/\?"))
    tab_to(page, "/counter")
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile("counter"))
    tab_to(page, "Approve")
    page.keyboard.press("Enter")
    expect(page.locator("#heading")).to_contain_text("delivered in", **SLOW)
    assert workspace.list_commit_subjects()[-1] == "Migrate /counter"
    open_view(page, "Overview")
    expect(page.get_by_role("button", name="Resume")).to_be_visible(**SLOW)


def settle_tickets(page, workspace):
    page.get_by_role("link", name="_vnode").click()
    expect(page.locator("#tickets")).to_contain_text("// <img src=x>")
    page.get_by_role("searchbox").fill("")
    expect(page.locator("#tickets tbody tr")).to_have_count(4, **SLOW)
    page.get_by_label("Choose all").check()
    page.get_by_label("Decision").select_option("drop")
    page.get_by_role("button", name="Settle").click()
    expect(page.locator("#toast")).to_contain_text("a drop needs a reason", **SLOW)
    page.get_by_label("Reason").fill("只是装饰")
    page.get_by_role("button", name="Settle").click()
    # The failed and the unproven page can't be dropped.
    expect(page.locator("#tickets .pill")).to_have_text(["Settled", "Settled", "Refused", "Refused"], **SLOW)
    answered = workspace.home.glob("tickets/app/vue-internal-*.md")
    assert ["只是装饰" in path.read_text("utf-8") for path in answered] == [True, True]

    open_view(page, "Overview")
    page.get_by_role("button", name="Resume").click()
    page.get_by_role("button", name=re.compile(r"Approve \d plan")).wait_for()
    expect(locate_row(page, "/about")).to_contain_text("Awaiting approval")


def send_chat_messages(page, workspace):
    with ScriptedEndpoint([f"它被阻塞了 **bold** {MARKUP}"]) as endpoint:
        models = {"profiles": {"talk": {"model": "scripted", "endpoint": endpoint.url}}, "kinds": {"chat": "talk"}}
        (workspace.home / "models.yaml").write_text(yaml.safe_dump(models))
        open_view(page, "Chat")
        page.get_by_label("Message").fill("为什么 /about 被阻塞?")
        page.keyboard.press("Enter")
        expect(page.locator(".said-answer")).to_have_text(f"它被阻塞了 **bold** {MARKUP}", **SLOW)
    assert page.locator("#transcript img, #transcript script").count() == 0
    page.get_by_role("button", name="Explore answers").wait_for()
    page.get_by_label("Message").fill("/status")
    page.keyboard.press("Enter")
    expect(page.locator("#transcript > pre")).to_contain_text("/counter", **SLOW)
    (workspace.home / "models.yaml").unlink()


def fork_run(page, workspace):
    before = workspace.list_commit_subjects()
    open_view(page, "Overview")
    page.get_by_role("link", name="/counter", exact=True).click()
    page.get_by_role("button", name="Fork from G4").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("app-fork", **SLOW)
    expect(locate_row(page, "/counter")).to_contain_text("Awaiting approval", **SLOW)
    assert workspace.list_commit_subjects() == before
