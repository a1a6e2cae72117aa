// Preloaded into the app's bundler. Disables the steps that check, compress or publish the build's output.
const Module = require('node:module')
const { Server } = require('node:net')

const SKIPPED_PLUGINS = new Set([
  // Probes fail lint and type checks.
  'eslint-webpack-plugin',
  'fork-ts-checker-webpack-plugin',
  'fork-ts-checker-webpack-plugin-v5',
  'stylelint-webpack-plugin',
  // These upload, or write archives and reports that no page loads.
  '@sentry/webpack-plugin',
  'compression-webpack-plugin',
  'webpack-bundle-analyzer',
  // Image optimizers get their executables from install scripts.
  'imagemin-webpack-plugin',
  // CSS minifiers rewrite gradients, colours and transforms, so equal styles would compute to different text.
  '@intervolga/optimize-cssnano-plugin',
  'css-minimizer-webpack-plugin',
  'optimize-css-assets-webpack-plugin',
  // Script minifiers take most of a build's time, and remove the names from error messages.
  './optimize/UglifyJsPlugin',
  'terser-webpack-plugin',
  'uglifyjs-webpack-plugin',
  'webpack-parallel-uglify-plugin',
])
const SKIPPED_LOADER = /node_modules[\\/](image-webpack|img|eslint|tslint)-loader[\\/](\w+[\\/])?(index|cjs)\.js$/

function SkippedPlugin() {
  return { apply() {} }
}
for (const name of ['default', 'sentryWebpackPlugin', 'BundleAnalyzerPlugin']) SkippedPlugin[name] = SkippedPlugin

const skippedLoader = Object.assign((content) => content, { raw: true })
const createSkippedPostcssPlugin = () => () => {}

const loadModule = Module._load
Module._load = function (request, ...rest) {
  if (SKIPPED_PLUGINS.has(request)) return SkippedPlugin
  if (SKIPPED_LOADER.test(request)) return skippedLoader
  return request === 'cssnano' ? createSkippedPostcssPlugin : loadModule.call(this, request, ...rest)
}

// A listening server that a plug-in starts would prevent the process from exiting.
Server.prototype.listen = function () {
  return this
}
