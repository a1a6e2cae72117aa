/** Compiles the style sheets listed in sheets.json as the target's build would, and writes their errors to errors.json. */
import { readFile, writeFile } from 'node:fs/promises'
import { extname, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { preprocessCSS, resolveConfig } from 'vite'

const config = await resolveConfig({ logLevel: 'silent', css: { preprocessorMaxWorkers: 0 } }, 'build')
const errors = {}
for (const path of JSON.parse(await readFile('sheets.json', 'utf8'))) {
  try {
    await preprocessCSS(await readFile(path, 'utf8'), resolve(path), config)
  } catch (error) {
    const message = String(error.message).replaceAll(`${process.cwd()}/`, '')
    // Sass reports the file in `span.url`, which may be missing for the root sheet.
    const file = error.span?.url ? fileURLToPath(error.span.url) : (error.loc?.file ?? error.id ?? resolve(path))
    const prelude = config.css.preprocessorOptions?.[extname(path).slice(1)]?.additionalData ?? ''
    const line = (error.line ?? error.loc?.line) - prelude.split('\n').length + 1
    errors[path] = { message, line: file === resolve(path) && line > 0 ? line : null }
  }
}
await writeFile('errors.json', JSON.stringify(errors))
process.exit(0)
