import pytest
from tests.support.element_pair import SCENES_DIRECTORY, build_both_apps, launch_scene_opener
from tests.support.workspace import create_once


@pytest.fixture(scope="module")
def open_scene(tmp_path_factory):
    directory = create_once(tmp_path_factory, "scenes", lambda directory: build_both_apps(SCENES_DIRECTORY, directory))
    with launch_scene_opener(directory) as open_pair:
        yield open_pair
