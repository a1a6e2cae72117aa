// Prints what a real tool makes of each directory's .env files. Arguments: tool, install directory, mode, directories.
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

const [tool, installDirectory, mode, ...directories] = process.argv.slice(2)
const require = createRequire(join(installDirectory, 'index.js'))
const vite = tool === 'vue-cli' ? null : await import(pathToFileURL(require.resolve(tool)))

function loadWithVueCli(directory) {
  for (const name of [`.env.${mode}.local`, `.env.${mode}`, '.env.local', '.env']) {
    const path = join(directory, name)
    if (existsSync(path)) require('dotenv-expand')(require('dotenv').config({ path }))
  }
  return process.env
}

const results = directories.map((directory) => {
  for (const name of Object.keys(process.env)) delete process.env[name]
  const variables = vite ? (vite.loadEnv ?? vite.default.loadEnv)(mode, directory, 'VITE_') : loadWithVueCli(directory)
  return Object.fromEntries(Object.entries(variables).filter(([name]) => name.startsWith('VITE_')))
})
console.log(JSON.stringify(results))
