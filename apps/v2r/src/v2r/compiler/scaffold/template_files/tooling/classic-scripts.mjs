/** `import 'library?script'` runs a file as a `<script>` tag would, so that what it declares becomes global. */
import { readFile } from 'node:fs/promises'

const QUERY = '?script'
const PREFIX = '\0classic:'

export function classicScripts() {
  return {
    name: 'classic-scripts',
    enforce: 'pre',
    async resolveId(specifier, importer) {
      if (!specifier.endsWith(QUERY) || specifier.startsWith(PREFIX)) return null
      // With `?raw`, the development server gives the package's own file and not its prebundled copy.
      const file = await this.resolve(`${specifier.slice(0, -QUERY.length)}?raw`, importer)
      return file && PREFIX + file.id.split('?')[0] + QUERY
    },
    async load(id) {
      if (!id.startsWith(PREFIX)) return null
      const code = await readFile(id.slice(PREFIX.length, -QUERY.length), 'utf8')
      return `globalThis.eval(${JSON.stringify(code)})`
    },
  }
}
