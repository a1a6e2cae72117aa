"""The adapters follow the release of Element that the app has."""

import shutil

import pytest
from tests.support.element_pair import SCENES_DIRECTORY, build_both_apps, launch_scene_opener
from tests.support.workspace import replace_in

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def open_scene(tmp_path_factory):
    directory = tmp_path_factory.mktemp("older")
    scenes = shutil.copytree(SCENES_DIRECTORY, directory / "scenes")
    for scene in (scenes / "src/scenes").iterdir():
        if scene.stem not in ("pagination", "amount"):
            scene.unlink()
    replace_in(scenes / "package.json", "2.15.14", "2.3.7")
    build_both_apps(scenes, directory)
    with launch_scene_opener(directory) as open_pair:
        yield open_pair


def test_an_early_pager_is_silent_about_the_page_that_it_told_of_last(open_scene):
    pair = open_scene("pagination")
    pair.click_selector(".btn-next", ".ant-pagination-next")
    pair.run_script("vm.page = 1")
    pair.click_selector(".btn-next", ".ant-pagination-next")
    assert (pair.data["page"], [name for name, _ in pair.events]) == (2, ["next", "page", "next"])


def test_an_early_pager_shows_no_page_of_nothing(open_scene):
    pair = open_scene("pagination")
    pair.run_script("vm.total = 0")
    assert 'page "1"' not in pair.visible_text


def test_an_early_text_box_keeps_a_decimal_point_that_the_model_drops(open_scene):
    pair = open_scene("amount")
    pair.type_into("Amount", ".5")
    assert pair.data["amount"] == 1.5
