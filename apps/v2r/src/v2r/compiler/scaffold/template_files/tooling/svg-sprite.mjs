/** Importing an SVG file from `folder` adds it to the page as a `<symbol>`, for `<use href="#id">`. */
import { basename, dirname, relative, sep } from 'node:path'

export function svgSprite({ folder, symbolId, helper }) {
  return {
    name: 'svg-sprite',
    enforce: 'pre',
    load(file) {
      const path = relative(folder, file)
      if (!file.endsWith('.svg') || path.startsWith('..')) return null
      const below = dirname(path) === '.' ? '' : dirname(path).replaceAll(sep, '-')
      const id = symbolId.replace(below ? '[dir]' : /\[dir\]-?/, below).replace('[name]', basename(file, '.svg'))
      return [
        `import source from ${JSON.stringify(`${file}?raw`)}`,
        `import { addSymbol } from ${JSON.stringify(helper)}`,
        `export default addSymbol(${JSON.stringify(id)}, source)`,
      ].join('\n')
    },
  }
}
