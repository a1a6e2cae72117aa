// Reads the plugin and pairs of original and rewritten sheets; prints the CSS from Vue and from the plugin for each.
import { readFileSync } from 'node:fs'
import { compileStyle } from '@vue/compiler-sfc'
import postcss from 'postcss'

const { plugIn, attribute, sheets } = JSON.parse(readFileSync(0, 'utf8'))
const linked = plugIn.replace('postcss-selector-parser', import.meta.resolve('postcss-selector-parser'))
const scoped = (await import(`data:text/javascript,${encodeURIComponent(linked)}`)).default
const results = sheets.map(([old, rewritten]) => [
  compileStyle({ source: old, filename: 'a.css', id: attribute, scoped: true }).code,
  postcss([scoped()]).process(rewritten, { from: 'a.css' }).css,
])
console.log(JSON.stringify(results))
