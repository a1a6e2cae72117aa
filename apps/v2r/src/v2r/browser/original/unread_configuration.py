"""List the build configuration that the harness does not reproduce. Unknown settings count as not reproduced."""

import re
from collections.abc import Iterator

from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.bundler.config_evaluation import evaluate_config
from v2r.lang_vue2.project.packages.manifest import Manifest, read_manifest
from v2r.lang_vue2.project.static.values import Closure, KeyPath, Opaque, Value
from v2r.toolchain.node_tools import get_package_name

_COVERED_TOOLS = re.compile(
    r"""
    # The harness does the same.
    @vitejs/plugin-(vue2|vue2-jsx|legacy) | vite-plugin-(vue2|svg-icons)
    | @vue/cli-plugin-(babel|router|vuex|typescript)
    | (vue|vue-style|style|css|postcss|sass|less|stylus|babel|ts|url|file|json|pug|pug-plain|svg-sprite|script)-loader
    | (sass|style)-resources-loader | vue-cli-plugin-(style-resources-loader|element) | postcss-(import|url|scss|less)
    | (html|extract-text)-webpack-plugin | mini-css-extract-plugin | webpack-merge | autoprefixer | postcss
    | (@vue/)?babel-(preset|helper)-[\w-]+ | @babel/[\w-]+ | babel-plugin-(component|dynamic-import-node)
    | babel-plugin-(syntax-[\w-]+|transform-(runtime|vue-jsx|object-rest-spread|class-properties|decorators-legacy))
    # These change nothing that a page does.
    | @vue/cli-plugin-(eslint|unit-\w+|e2e-\w+) | (eslint|cache|thread|image-webpack)-loader | babel-plugin-istanbul
    | (terser|uglifyjs|compression|clean|eslint|stylelint|friendly-errors|progress-bar|script-ext-html)-webpack-plugin
    | (optimize-css-assets|css-minimizer|fork-ts-checker|hard-source)-webpack-plugin | webpack-bundle-analyzer
    | eslint-(\w+-)?formatter[\w-]*
    | webpackbar | vite-plugin-(compression|eslint|checker) | rollup-plugin-visualizer | cssnano | copy-webpack-plugin
    """,
    re.VERBOSE,
)
_COVERED_WEBPACK_PLUGINS = re.compile(
    r"optimize|(Define|Provide|HashedModuleIds|NamedChunks|NamedModules|NoEmitOnErrors|NoErrors|Banner|Progress"
    r"|HotModuleReplacement|LoaderOptions|SourceMapDevTool)Plugin"
)
_SELF_ACTIVATING = re.compile(
    r"(@[\w.-]+/)?vue-cli-plugin-.*|@vue/cli-plugin-.*|nuxt(-edge)?|laravel-mix|@quasar/app.*"
)
"""Packages that take part in the build without being named in a configuration file."""
_TOOL_NAME = re.compile(r"postcss-[\w-]+|tailwindcss|unocss|windicss")
_COMMENT = re.compile(r"(?<![:\w])//.*|/\*[\s\S]*?\*/")

_COVERED_SETTINGS = re.compile(
    r"""((configureWebpack|chainWebpack)\ )?(
      devServer | server | preview | dev | test | devtool | performance | optimization | optimizeDeps | stats | cache
    | watch\w* | name | mode | context | entry | entryPoints | pages | node | target | bail | logLevel | clearScreen
    | output | outputDir | assetsDir | indexPath | filenameHashing | lintOnSave | productionSourceMap | parallel
    | runtimeCompiler | transpileDependencies | crossorigin | integrity | base | baseUrl | publicPath | publicDir
    | envPrefix | define | resolve\ (alias|extensions|modules|symlinks|dedupe) | resolveLoader | module | plugins?
    | vue\ (loaders|postcss) | build\ (?!rollupOptions\ (external|plugins)|lib)\w+
    | pluginOptions\ style-resources-loader | css\ (extract|sourceMap|devSourceMap)
    | css\ (loaderOptions|preprocessorOptions)\ \w+\ (\w+Options\ )?
      (additionalData|prependData|data|javascriptEnabled|implementation|outputStyle|charset|quietDeps|imports?)
    )(\ .*)?""",
    re.VERBOSE,
)
_UNCOVERED_SETTINGS = re.compile(r"\b(externals?|modifyVars|globalVars)\b|\bplugin html\S* tap \d+ (?!title|minify)\w+")
_VALUE_SETTINGS = re.compile(r"\b(alias|define|DefinePlugin|base|baseUrl|publicPath|additionalData|prependData)\b")
"""Settings that the harness covers only if their value is known."""


def list_unread_configuration(app: SourceApp) -> list[str]:
    manifest = read_manifest(app.root / app.package_dir)
    tools = [*filter(_SELF_ACTIVATING.fullmatch, manifest.dependencies), *_list_transform_plugins(manifest)]
    unread = [name for name in tools if not _COVERED_TOOLS.fullmatch(name)]
    for trail, value in evaluate_config(app.root, manifest, app.env, command=app.build).properties:
        unread += _check_setting(trail, value, manifest)
    return sorted(set(unread))


def _list_transform_plugins(manifest: Manifest) -> Iterator[str]:
    """The packages that the PostCSS and Babel configurations name."""
    for tool in ("postcss", "babel"):
        paths = [path for name in (f"{tool}.config.*", f".{tool}rc*") for path in manifest.directory.glob(name)]
        texts = [path.read_text("utf-8", "replace") for path in paths if path.is_file()]
        text = _COMMENT.sub("", "\n".join([str(manifest.data.get(tool, "")), *texts]))
        for word in re.findall(r"[@\w][\w./@-]*", text):
            # Babel's options name libraries, as in `libraryName: "element-ui"`.
            names = (f"babel-plugin-{word}", word * ("babel" in word)) if tool == "babel" else (get_package_name(word),)
            yield from (name for name in names if name in manifest.dependencies or _TOOL_NAME.fullmatch(name))
        if re.search(r"""postcssPlugin|postcss\.plugin|\bvisitor\b|['"]\.\.?/""", text):
            yield f"a local {tool} plug-in"


def _check_setting(trail: KeyPath, value: Value, manifest: Manifest) -> Iterator[str]:
    path = " ".join(trail)
    label = ".".join(trail[:5]) or "the exported configuration"
    if match := _UNCOVERED_SETTINGS.search(path):
        yield match[1] or "the HTML template's parameters"
    elif isinstance(value, dict | list):
        if isinstance(value, dict) and re.search(r"\bplugins( \d+| push)+$", path):
            yield f"the inline plug-in {value.get('name') or label}"
    elif isinstance(value, Opaque) and (package := _get_package(value.key_path, manifest)):
        yield from _check_package(package, value.key_path)
    elif isinstance(value, str) and (loaders := re.findall(r"[\w@/.-]+-loader(?=$|[?!])", value)):
        yield from (loader for loader in loaders if not _COVERED_TOOLS.fullmatch(loader))
    elif isinstance(value, Opaque | Closure) and _is_required_value(path):
        yield f"the value of {label}"
    elif package := _get_package(trail, manifest):
        yield from _check_package(package, trail)
    elif value is not None and trail and not _is_covered(path, trail):
        yield label


def _is_required_value(path: str) -> bool:
    if path.endswith(" tap"):  # The result of a call, not a setting.
        return False
    return not path or bool(_VALUE_SETTINGS.search(path) or re.search(r"\bplugins( \d+| push)*$| use$", path))


def _is_covered(path: str, trail: KeyPath) -> bool:
    is_builtin_call = trail[0].startswith("node:") or trail[0] in ("console", "process", "path", "fs", "os", "url")
    return is_builtin_call or path in ("configureWebpack", "chainWebpack") or bool(_COVERED_SETTINGS.fullmatch(path))


def _get_package(trail: KeyPath, manifest: Manifest) -> str | None:
    name = get_package_name(trail[0]) if trail else ""
    return name if name in manifest.dependencies or re.search(r"^webpack\b|plugin-|-plugin$", name) else None


def _check_package(package: str, trail: KeyPath) -> Iterator[str]:
    if package == "webpack":
        if len(trail) > 1 and not _COVERED_WEBPACK_PLUGINS.fullmatch(trail[1]):
            yield f"webpack.{trail[1]}"
    elif package not in ("vite", "sass", "@vue/cli-service") and not _COVERED_TOOLS.fullmatch(package):
        yield package
