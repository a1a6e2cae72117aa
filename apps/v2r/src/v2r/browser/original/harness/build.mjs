// Builds a Vue 2 app without its own bundler. Usage: node build.mjs PLAN.json. Writes errors.json next to the plan.
import { readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { stripVTControlCharacters } from 'node:util'
import { createRsbuild, rspack } from '@rsbuild/core'
import { pluginLess } from '@rsbuild/plugin-less'
import { pluginNodePolyfill } from '@rsbuild/plugin-node-polyfill'
import { pluginPug } from '@rsbuild/plugin-pug'
import { pluginSass } from '@rsbuild/plugin-sass'
import { pluginStylus } from '@rsbuild/plugin-stylus'
import { pluginVue2 } from '@rsbuild/plugin-vue2'

const JSX_HELPER = '@vue/babel-helper-vue-jsx-merge-props'
const harnessDirectory = dirname(fileURLToPath(import.meta.url))
const plan = JSON.parse(readFileSync(process.argv[2], 'utf8'))
const resolveInApp = (path) => join(plan.root, path)
const getPrelude = (language) => plan.prelude[language] ?? ''
const isSprite = (path) => plan.sprites.some(({ directory }) => path.startsWith(resolveInApp(directory)))
const isIndented = (loader) => loader.resourcePath.endsWith('.sass') || /lang=sass/.test(loader.resourceQuery)
const errors = []

/** Compiles Vue JSX in the scratch copy, because the bundler would treat it as React JSX. */
async function compileJsx(path) {
  const { transformSync } = await import('@babel/core')
  const options = {
    cwd: harnessDirectory,
    babelrc: false,
    configFile: false,
    highlightCode: false,
    retainLines: true,
    presets: ['@vue/babel-preset-jsx'],
    parserOpts: { plugins: ['jsx', 'typescript', 'decorators-legacy'] },
  }
  const compileCode = (code) => transformSync(code, options).code
  const text = readFileSync(path, 'utf8')
  const compileBlocks = () =>
    text.replace(/(?<=^<script\b[^>]*>)[^]*?(?=<\/script>)/gm, (code) => `${compileCode(code)}\n`)
  writeFileSync(path, path.endsWith('.vue') ? compileBlocks() : compileCode(text))
}
for (const file of plan.jsx) {
  await compileJsx(resolveInApp(file)).catch((error) => errors.push(`${file}: ${error.message}`))
}

const plugins = [
  pluginVue2({
    vueLoaderOptions: {
      // Vue 2.6 finds no template block with inline match resources.
      experimentalInlineMatchResource: false,
      prettify: false,
      compilerOptions: { whitespace: plan.whitespace, preserveWhitespace: plan.preserveWhitespace },
    },
  }),
  pluginSass({
    rewriteUrls: plan.vite,
    sassLoaderOptions: {
      additionalData: (text, loader) => `${getPrelude(isIndented(loader) ? 'sass' : 'scss')}\n${text}`,
      sassOptions: { loadPaths: [plan.root], quietDeps: true },
      sourceMap: plan.vite,
    },
  }),
  pluginLess({ lessLoaderOptions: { additionalData: getPrelude('less'), lessOptions: { math: 'always' } } }),
  pluginStylus({ additionalData: getPrelude('stylus') }),
  pluginPug(),
  pluginNodePolyfill(),
]

function adjustBundler(config) {
  // vue-loader 15 compiles every rule itself, and rejects the `with` condition.
  const filterRules = (rules) =>
    rules.filter((rule) => !rule.with).map((rule) => (rule.oneOf ? { ...rule, oneOf: filterRules(rule.oneOf) } : rule))
  config.module.rules = filterRules(config.module.rules)
  // vue-loader 15 rejects the enumerable key `as`, which Rspack needs for `?raw` imports.
  for (const rule of config.module.rules) if (rule.as) Object.defineProperty(rule, 'as', { enumerable: false })
  for (const { directory, symbolId } of plan.sprites) {
    const use = { loader: join(harnessDirectory, 'sprite-loader.cjs'), options: { symbolId } }
    config.module.rules.push({ test: /\.svg$/, include: resolveInApp(directory), type: 'javascript/auto', use })
  }
  config.module.parser = { ...config.module.parser, javascript: { exportsPresence: false } }
  config.amd = {}
  // A module that fails to build throws when it is loaded, so it breaks only the pages that need it.
  config.optimization = { ...config.optimization, emitOnErrors: true, concatenateModules: false }
  config.resolveLoader = { alias: { 'script-loader': join(harnessDirectory, 'script-loader.cjs') } }
  config.resolve.modules = ['node_modules', ...plan.moduleRoots.map(resolveInApp)]
  config.plugins.push(new rspack.ProvidePlugin(plan.provided))
}

const rsbuild = await createRsbuild({
  cwd: plan.root,
  config: {
    mode: 'production',
    logLevel: 'silent',
    plugins,
    source: {
      entry: Object.fromEntries(plan.entries.map((entry) => [entry.name, resolveInApp(entry.file)])),
      preEntry: [...(plan.vueIsGlobal ? [join(harnessDirectory, 'global-vue.mjs')] : []), ...plan.preEntry],
      define: plan.define,
      decorators: { version: 'legacy' },
    },
    resolve: {
      alias: { ...plan.aliases, [JSX_HELPER]: join(harnessDirectory, 'node_modules', JSX_HELPER) },
      extensions: ['.mjs', '.js', '.ts', '.jsx', '.tsx', '.vue', '.json'],
    },
    html: { template: ({ entryName }) => plan.entries.find((entry) => entry.name === entryName).template, title: '' },
    server: { publicDir: false },
    splitChunks: { preset: 'none', chunks: 'async', minSize: 200_000 },
    output: {
      distPath: { root: plan.out },
      assetPrefix: plan.base,
      cleanDistPath: false,
      // Any style sheet may export values to scripts with `:export`.
      cssModules: {
        auto: () => true,
        mode: (path, query) => (/\.module\.\w+$/.test(path) || /&module\b/.test(query) ? 'local' : 'icss'),
        exportLocalsConvention: 'asIs',
      },
      minify: false,
      overrideBrowserslist: ['chrome >= 120'],
    },
    performance: { printFileSize: false },
    tools: {
      lightningcssLoader: false,
      cssLoader: { url: { filter: (url) => !url.startsWith('/') } },
      swc: {
        // Babel compiled `const` to `var`, and import cycles in old apps rely on that.
        env: { include: ['transform-block-scoping'] },
        // JSX is already compiled, and a `<T>value` assertion must not be parsed as JSX.
        detectSyntax: false,
        jsc: {
          parser: { syntax: 'typescript', tsx: false, decorators: true },
          transform: { useDefineForClassFields: false, decoratorMetadata: false },
        },
      },
      bundlerChain: (chain) => void chain.module.rule('svg').exclude.add(isSprite),
      rspack: adjustBundler,
    },
  },
})

rsbuild.onAfterCreateCompiler(({ compiler }) =>
  compiler.hooks.done.tap('errors', (stats) => {
    for (const error of stats.toJson({ all: false, errors: true }).errors) {
      const file = (error.moduleName ?? '').split('!').at(-1).split('?')[0]
      const lines = stripVTControlCharacters(error.message)
        .split('\n')
        .map((line) => line.replace(/^[\s×│╰─▶]+/, ''))
      errors.push(`${file}: ${lines.slice(0, lines[0].startsWith('Module not found') ? 1 : 6).join(' ')}`)
    }
  }),
)
await rsbuild.build().catch((error) => errors.length || errors.push(String(error.stack)))
writeFileSync(join(dirname(process.argv[2]), 'errors.json'), JSON.stringify(errors))
process.exit(0)
