// Reads one JSON-encoded Pug template per line of stdin, and writes one line with its HTML or the error.
import { createInterface } from 'node:readline'
import { runInNewContext } from 'node:vm'
import pug from 'pug'

const TIMEOUT_MS = 5000

function addLineAttributes(node) {
  if (node.type === 'Tag') node.attrs.push({ name: 'pug-line', val: `"${node.line}"`, mustEscape: false })
  const children = [...(node.nodes ?? []), node.block, node.consequent, node.alternate]
  for (const child of children) if (child) addLineAttributes(child)
  return node
}

function rejectInclude(name) {
  throw new Error(`it includes ${name}`)
}

function renderTemplate(source) {
  const plugins = [{ postParse: addLineAttributes, resolve: rejectInclude }]
  // The doctype keeps `v-else` from becoming `v-else="v-else"`, as in the loaders.
  const options = { doctype: 'html', compileDebug: false, plugins }
  // A template may contain JavaScript, so it runs in a context without Node's modules or environment.
  const limits = { timeout: TIMEOUT_MS, contextCodeGeneration: { strings: false, wasm: false } }
  return String(runInNewContext(`${pug.compileClient(source, options)};template({})`, Object.create(null), limits))
}

for await (const line of createInterface({ input: process.stdin })) {
  try {
    console.log(JSON.stringify({ html: renderTemplate(JSON.parse(line)) }))
  } catch (error) {
    console.log(JSON.stringify({ error: String(error.msg ?? error.message), line: error.line ?? 1 }))
  }
}
