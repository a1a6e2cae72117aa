"""What a user sees and does, one check a page."""

from playwright.sync_api import expect


def get_button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def get_field(page, label):
    return page.get_by_label(label, exact=True)


def click_buttons(page, *names):
    for name in names:
        get_button(page, name).click()


def expect_text(page, test_id, text):
    expect(page.get_by_test_id(test_id)).to_have_text(text)


def expect_inner_text(page, test_id, text):
    expect(page.get_by_test_id(test_id)).to_have_js_property("innerText", text)


def expect_styles(page, test_id, **styles):
    for name, value in styles.items():
        expect(page.get_by_test_id(test_id)).to_have_css(name.replace("_", "-"), value)


def check_added_class(page):
    """A class and a style that code added survive a render."""
    click_buttons(page, "Flash", "Count")
    expect_text(page, "row", "1")
    expect(page.get_by_test_id("row")).to_have_class("row flash")
    expect_styles(page, "row", padding_left="3px")


def check_attribute_names(page):
    """Hyphenated and camel-case props, a callback among them, reach a child through a wrapper's $attrs."""
    expect_text(page, "settings", "bills 5 disk")
    click_buttons(page, "Upload")
    expect_text(page, "stored", "march.pdf")


def check_callback_props(page):
    """A child offers both a callback prop and an event of the matching name; each parent uses one."""
    click_buttons(page, "Close listener", "Close callback")
    expect_text(page, "log", "event done, update, callback before")


def check_camel_attrs(page):
    """$attrs keeps each name as the parent wrote it."""
    expect_text(page, "out", "sku 5")


def check_compact_assignment(page):
    """Assignments without spaces change the type of two fields."""
    click_buttons(page, "Close")
    expect_text(page, "out", "[]true")


def check_compiled_render(page):
    """A render function as Vue's template compiler emits it."""
    expect_text(page, "out", "3 new")


def check_composing_enter(page):
    """A mixin's handler ignores the Enter that ends an input method's composition."""
    get_field(page, "Message").dispatch_event("keydown", {"key": "Enter", "keyCode": 13, "isComposing": True})
    get_field(page, "Message").press("Enter")
    expect_text(page, "out", "1")


def check_computed_default(page):
    """A computed value that needs no state is undefined in data() too."""
    expect_text(page, "out", "nobody")


def check_custom_elements(page):
    """A web component gets its classes and attributes, and its own event is heard."""
    page.get_by_test_id("badge").click()
    expect_text(page, "state", "low")
    expect(page.get_by_test_id("badge")).to_have_attribute("level", "1")
    expect_styles(page, "badge", color="rgb(200, 0, 0)")


def check_debounced_hook(page):
    """A debounced `updated` hook runs once after three renders."""
    get_button(page, "Add").wait_for()
    page.clock.install()
    click_buttons(page, "Add", "Add", "Add")
    page.clock.run_for(70_000)
    expect_text(page, "out", "1")


def check_directive_model(page):
    """A directive writes to its component's v-model through the vnode."""
    click_buttons(page, "Clear")
    expect_text(page, "out", "0")


def check_disabled_hover(page):
    """A hint shows when the pointer enters a disabled button."""
    get_button(page, "Save").hover()
    expect_text(page, "out", "Fill the form first")


def check_dispatched_input(page):
    """Code writes to a field and dispatches `new Event('input')`, which does not bubble."""
    click_buttons(page, "Insert")
    expect_text(page, "out", "thanks")


def check_event_spellings(page):
    """A child emits both spellings of an event; a listener hears only its own."""
    click_buttons(page, "Resize")
    expect_text(page, "out", "1")


def check_extend_chain(page):
    """Constructors are extended in a chain and used as mixins."""
    click_buttons(page, "Grow")
    expect_text(page, "out", "Box 2")


def check_forwarded_callback(page):
    """A callback prop passes a wrapper that forwards both $attrs and $listeners."""
    click_buttons(page, "Pick")
    expect_text(page, "out", "1")


def check_helper_children(page):
    """A helper module reads the children's state."""
    click_buttons(page, "Count")
    expect_text(page, "out", "leaf,leaf")


def check_html_rerender(page):
    """What code did inside v-html survives a render."""
    page.get_by_text("highlighted").click()
    expect_text(page, "clicks", "1")
    expect_text(page, "out", "highlighted")


def check_inline_spacing(page):
    """Spaces between inline elements, entities, and characters that mean something in JSX."""
    expect_inner_text(page, "words", 'Paid late\u00a0twice 3 x y -> {done} <ok> ©€\u2002it\'s "x"')
    expect_inner_text(page, "lines", "Total 3 units net")
    expect_inner_text(page, "kept", "a x  y b")
    expect_inner_text(page, "pre", "one\n  3 \\n `two`")
    expect_inner_text(page, "wide", "甲\u3000乙 &amp; // path")


def check_instance_options(page):
    """`methods` are passed to the constructor that Vue.extend made."""
    click_buttons(page, "Ask", "Accept")
    expect_text(page, "out", "accepted")


def check_kept_by_tag(page):
    """`include` matches the registered name of a component that has no `name`."""
    click_buttons(page, "0", "Switch", "Switch")
    expect_text(page, "count", "1")


def check_late_autofocus(page):
    """An autofocus field that appears later does not take the focus from where the user types."""
    get_field(page, "Search").press_sequentially("rope", delay=40)
    expect(get_field(page, "Search")).to_have_value("rope")


def check_late_getter(page):
    """A getter of a module that is registered after it was first read."""
    click_buttons(page, "Add")
    expect_text(page, "out", "none")


def check_leave_target(page):
    """The target of mouseleave is the element that listens."""
    page.get_by_text("Label").hover()
    page.get_by_text("Away").hover()
    expect_text(page, "out", "leave card")


def check_mixin_factory(page):
    """A function returns a mixin that has only a lifecycle hook."""
    expect_text(page, "out", "5")
    click_buttons(page, "Add")
    expect_text(page, "out", "6")


def check_moved_click(page):
    """An element that was moved bubbles through its new parent."""
    click_buttons(page, "Tool")
    expect_text(page, "out", "toolbar,page")


def check_moved_panel(page):
    """A panel moves itself to the body, comes and goes, and its clicks no longer reach its old parent."""
    click_buttons(page, "Toggle", "Toggle")
    expect(page.get_by_test_id("panel")).to_have_count(0)
    click_buttons(page, "Toggle")
    expect(page.locator("body > aside")).to_have_count(1)
    click_buttons(page, "Notice")
    expect(page.get_by_test_id("host").locator("p")).to_have_text(["Notice", "Footer"])
    expect_text(page, "bubbled", "0")


def check_nested_rows(page):
    """Fields in a loop, inside two levels of slots, keep their binding and focus."""
    get_field(page, "one").press_sequentially("abc")
    expect_text(page, "texts", "ABC|b")
    click_buttons(page, "Reverse")
    get_field(page, "two").fill("z")
    expect_text(page, "texts", "Z|ABC")
    expect(get_field(page, "one")).to_have_value("ABC")


def check_object_keys(page):
    """Rows keyed by the object itself keep their own state."""
    click_buttons(page, "Drop first")
    expect_text(page, "row", ["bolts"])


def check_one_shot_watcher(page):
    """A watcher removes itself in its callback, and the view keeps updating."""
    click_buttons(page, "Add", "Add", "Add")
    expect_text(page, "count", "3")
    expect_text(page, "out", "0 to 1")


def check_permission_removal(page):
    """An element appears before one that a directive has removed."""
    click_buttons(page, "Last")
    expect(page.get_by_test_id("bar").locator("button")).to_have_text(["First", "Last"])


def check_replaced_module(page):
    """A module is unregistered and registered afresh while a page shows its getter."""
    click_buttons(page, "Swap")
    expect_text(page, "out", "11")


def check_return_value_listener(page):
    """A child awaits the result of its parent's listener."""
    click_buttons(page, "Save")
    expect_text(page, "out", "saved")


def check_reused_branch(page):
    """The same component in both branches is reused."""
    click_buttons(page, "0", "Switch")
    expect_text(page, "count", "1")


def check_runtime_important(page):
    """A bound style from another module ends in !important."""
    expect_styles(page, "out", color="rgb(1, 2, 3)")


def check_shorthand_components(page):
    """`components` is an imported table, in shorthand."""
    expect_text(page, "out", "stock sales")


def check_shorthand_props(page):
    """`props`, `filters` and `directives` are imported tables, in shorthand."""
    expect_text(page, "out", "calm! 3")
    expect(page.get_by_test_id("out")).to_have_class("marked")


def check_spread_checkbox(page):
    """The type of a bound field comes from an object of attributes."""
    get_field(page, "Gift").click()
    expect_text(page, "out", "true")


def check_stop_before_native(page):
    """`.stop` hides a click from a directive's listener on an ancestor."""
    click_buttons(page, "Inner")
    expect_text(page, "out", "inner")


def check_store_internals(page):
    """The test for a registered module that apps used before hasModule."""
    click_buttons(page, "Add")
    expect_text(page, "out", "4")


def check_string_ref_in_object(page):
    """An object given to `v-bind` holds a string `ref`."""
    click_buttons(page, "Read")
    expect_text(page, "out", "EM")


def check_svg_attributes(page):
    """Camel-case SVG attributes on a dynamic tag."""
    expect(page.get_by_test_id("text")).to_have_attribute("textLength", "30")


def check_text_prop_on(page):
    """A text prop whose name starts with `on`."""
    expect_text(page, "out", "Yes No 0")


def check_textarea_text(page):
    """Interpolated text in a textarea follows its state."""
    click_buttons(page, "Next")
    expect(get_field(page, "Log")).to_have_value("second")


def check_vanished_option(page):
    """When a chosen option of a multiple select goes, so does its value."""
    click_buttons(page, "Other county")
    expect_text(page, "out", "none")


def check_vnode_classes(page):
    """A render function adds a class to the nodes that it was passed."""
    expect(page.get_by_test_id("tab")).to_have_class("tab")


def check_wrapped_branches(page):
    """Keyed branches of one nameless component are kept apart."""
    click_buttons(page, "0", "Switch")
    expect_text(page, "count", "0")
    click_buttons(page, "Switch")
    expect_text(page, "count", "1")
