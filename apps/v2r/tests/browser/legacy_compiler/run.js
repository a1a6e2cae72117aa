// Runs templates as vue-loader 15 compiles them, and scripts that must parse as ES5. One JSON request per line.
import { createInterface } from 'node:readline'
import { parse } from 'acorn'
import Vue from 'vue'
import compiler from 'vue-template-compiler'
import transpile from 'vue-template-es2015-compiler'

// The page's own probe functions, with just the globals that their modules read.
Object.assign(globalThis, { window: { name: '' }, location: { pathname: '/', hash: '' } })
const importPageModule = (path) => import(`${process.argv[2]}/${path}`)
const { installProbes } = await importPageModule('core/probes.ts')
const { settings } = await importPageModule('core/settings.ts')
const stepLog = await importPageModule('core/stepLog.ts')
installProbes()
// Outside the page under test, every step reports its probes again.
settings.here = ['^/another-page$']

function takeHits() {
  const { probeHits } = stepLog.log
  stepLog.resetLog()
  return probeHits
}

function describe(node) {
  const { attrs = {}, domProps, directives = [], on = {} } = node.data ?? {}
  return {
    text: node.text,
    attrs: Object.entries(attrs).filter(([name]) => !name.startsWith('data-v2r')),
    domProps,
    directives: directives.map(({ name, value }) => (name === 'show' ? Boolean(value) : value)),
    handled: Object.values(on).map((handler) => handler('event')),
    children: node.children?.map(describe),
  }
}

function render(template, read) {
  const { render: code, errors } = compiler.compile(template)
  if (errors.length) throw new Error(errors.join())
  const renderFunction = new Function(`${transpile(`var render = function () {${code}}`)}; return render`)()
  const filters = { pair: (value, other) => JSON.stringify([value, other]) }
  const instance = new Vue({ methods: { read }, filters })
  return describe(renderFunction.call(instance._renderProxy))
}

function execute(script, read) {
  parse(script, { ecmaVersion: 5 })
  return new Function('read', `${script}\nreturn run()`)(read)
}

for await (const line of createInterface({ input: process.stdin })) {
  const { template, script, values } = JSON.parse(line)
  const reads = []
  const read = (index) => (reads.push(index), values[index])
  const result = template ? render(template, read) : execute(script, read)
  console.log(JSON.stringify({ result: result ?? null, reads, hits: takeHits() }))
}
