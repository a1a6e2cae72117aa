// Answers each line of stdin, a component and a whitespace mode, with the tree that Vue's own compiler makes of it.
import { createInterface } from 'node:readline'
import compiler from 'vue-template-compiler/build.js'

function tree(node) {
  if (node.type === 3) return { text: [node.text] }
  if (node.type === 2) return { text: node.text.split(/\{\{([^]+?)\}\}/).map((part, at) => (at % 2 ? [part.trim()] : part)).filter(Boolean) }
  const slots = Object.values(node.scopedSlots ?? {})
  const own = slots.filter(slot => slot.start === undefined).flatMap(slot => slot.children)
  const given = [...node.children, ...own, ...slots.filter(slot => slot.start !== undefined)]
  const children = given.flatMap(branches).sort((a, b) => a.start - b.start)
  return { tag: node.tag, attrs: node.written, children: children.map(tree) }
}

function branches(node) {
  return node.ifConditions ? node.ifConditions.map(condition => condition.block) : [node]
}

// Vue takes attributes off an element as it understands them.
const keepAttributes = {
  preTransformNode(element) {
    element.written = { ...element.attrsMap }
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const [text, whitespace] = JSON.parse(line)
  const mode = whitespace === 'drop' ? { preserveWhitespace: false } : { whitespace }
  const { content } = compiler.parseComponent(text).template
  const { ast } = compiler.compile(content, { ...mode, outputSourceRange: true, modules: [keepAttributes] })
  console.log(JSON.stringify({ content, tree: ast ? branches(ast).map(tree) : [] }))
}
