"""Selects the framework of a project."""

from v2r.lang_vue2.project.app import Bundler
from v2r.lang_vue2.project.frameworks.base import Framework, Task
from v2r.lang_vue2.project.frameworks.vite import Vite
from v2r.lang_vue2.project.frameworks.vue_cli import VueCli
from v2r.lang_vue2.project.frameworks.webpack import Webpack
from v2r.lang_vue2.project.packages.build_command import BuildCommand
from v2r.lang_vue2.project.packages.manifest import Manifest
from v2r.toolchain.package_scripts import Command

FRAMEWORKS = (Vite(), VueCli(), Webpack(), Framework())
"""In detection order. A framework precedes the bundler that it wraps, and the last one matches every project."""


def detect_framework(manifest: Manifest, command: BuildCommand) -> Framework:
    build_script = command.bundler or manifest.scripts.get("build", "")
    return next(framework for framework in FRAMEWORKS if framework.is_used(manifest, build_script))


def get_framework(name: Bundler) -> Framework:
    return next(framework for framework in FRAMEWORKS if framework.name == name)


def classify_command(command: Command) -> Task | None:
    return next(filter(None, (framework.classify_command(command) for framework in FRAMEWORKS)), None)
