import json

import pytest

from v2r.lang_vue2.project.infer import Overrides, infer_app

MOUNT = "import Vue from 'vue'\nimport App from './App'\nnew Vue({ render: h => h(App) }).$mount('#app')\n"


@pytest.fixture
def make_app(tmp_path):
    """Writes a small app and infers it. A `.vue` file without text gets a template, and None takes a file away."""

    def create_app(files, dependencies=None, subdirectory="", **overrides):
        manifest = {"name": "shop", "dependencies": {"vue": "^2.6.14", **(dependencies or {})}}
        defaults = {"package.json": json.dumps(manifest), "src/main.js": MOUNT, "src/App.vue": ""}
        root = tmp_path / "旧 app"
        for name, text in (defaults | files).items():
            if text is not None:
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                (root / name).write_text(
                    text or ("<template><p/></template>" if name.endswith(".vue") else ""), "utf-8"
                )
        return infer_app(root / subdirectory, Overrides(**overrides))

    return create_app
