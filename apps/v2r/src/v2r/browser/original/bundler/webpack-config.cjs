// The app's webpack configuration, V2R_WEBPACK_CONFIG, with its output redirected to V2R_OUTPUT_DIRECTORY.
const { basename, isAbsolute, relative, resolve } = require('node:path')

function redirectOutput(config) {
  if (typeof config?.then === 'function') return config.then(redirectOutput)
  if (typeof config === 'function') return (...parameters) => redirectOutput(config(...parameters))
  if (Array.isArray(config)) return config.filter(({ target }) => !/node|electron-main/.test(target)).map(redirectOutput)
  const oldDirectory = resolve(config.output?.path ?? 'dist')
  const htmlPlugins = (config.plugins ?? []).filter((plugin) => plugin?.constructor.name === 'HtmlWebpackPlugin')
  for (const options of htmlPlugins.flatMap((plugin) => [plugin.options, plugin.userOptions])) {
    if (typeof options?.filename !== 'string') continue
    const path = relative(oldDirectory, resolve(oldDirectory, options.filename))
    options.filename = path.startsWith('..') || isAbsolute(path) ? basename(path) : path
  }
  return { ...config, watch: false, output: { ...config.output, path: process.env.V2R_OUTPUT_DIRECTORY } }
}

const exported = require(resolve(process.env.V2R_WEBPACK_CONFIG))
module.exports = redirectOutput(exported.default ?? exported)
