// Calls the app's webpack through its API, in place of a script such as build/build.js that may do more.
const { createRequire } = require('node:module')
const { resolve } = require('node:path')

const webpack = createRequire(resolve('package.json'))('webpack')
const exported = require('./webpack-config.cjs')

function exitWithResult(error, stats) {
  const errors = error ? [error] : stats.toJson({ modules: false, chunks: false, source: false }).errors
  for (const each of errors) console.error(each.message ?? each)
  process.exit(errors.length ? 1 : 0)
}

const mode = process.env.NODE_ENV
void Promise.resolve(typeof exported === 'function' ? exported({ [mode]: true }, { mode }) : exported).then((config) =>
  webpack(config, exitWithResult),
)
