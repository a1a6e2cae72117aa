/**
 * Confines a style sheet to one component. A sheet that starts with the comment `scoped to [data-s-1234]` matches only
 * elements with that attribute. What follows `::deep`, or stands in `:deep()`, may be anywhere below such an element,
 * and `:global()` lifts the limit.
 */
import parser from 'postcss-selector-parser'

const MARKER = /^scoped to \[([\w-]+)\]( with imports)?$/
const isKeyframes = (node) => node?.type === 'atrule' && /keyframes$/i.test(node.name)
const isSpace = (node) => node?.type === 'combinator' && !node.value.trim()

function confine(selector, attribute) {
  let subject
  for (const node of [...selector.nodes]) {
    if (node.type === 'pseudo' && node.value === ':global' && node.length) {
      selector.replaceWith(node.first)
      return
    }
    if (node.type === 'pseudo' && /^::?deep$/.test(node.value)) {
      const previous = node.prev()
      const joined = previous?.type === 'combinator'
      if (node.length) {
        node.replaceWith(...(joined ? [] : [parser.combinator({ value: ' ' })]), ...node.first.nodes)
      } else {
        if (joined && node.next()?.type === 'combinator') (isSpace(previous) ? previous : node.next()).remove()
        node.remove()
      }
      break
    }
    if (node.type !== 'pseudo' && node.type !== 'combinator' && node.type !== 'comment') subject = node
  }
  const mark = parser.attribute({ attribute, raws: {} })
  if (subject) {
    subject.spaces.after = ''
    selector.insertAfter(subject, mark)
  } else {
    if (selector.first) selector.first.spaces.before = ''
    selector.prepend(mark)
  }
}

function scope(root, attribute, reaches) {
  const selectors = parser((list) => list.each((selector) => confine(selector, attribute)))
  const animations = new Map()
  root.walk((node) => {
    if (!reaches(node)) return
    if (node.type === 'rule' && !isKeyframes(node.parent)) node.selector = selectors.processSync(node.selector)
    if (isKeyframes(node)) {
      animations.set(node.params, `${node.params}-${attribute}`)
      node.params = animations.get(node.params)
    }
  })
  root.walkDecls(/^(-\w+-)?animation(-name)?$/, (declaration) => {
    if (reaches(declaration)) declaration.value = declaration.value.replace(/[^\s,]+/g, (word) => animations.get(word) ?? word)
  })
}

export default function scopedStyles() {
  return {
    postcssPlugin: 'scoped-styles',
    Once(root) {
      const file = root.source?.input.file ?? ''
      // Only a module's `:export` block is read by scripts; in any other sheet it is an invalid rule.
      if (!file.includes('.module.')) root.walkRules(':export', (rule) => void rule.remove())
      const marker = root.nodes.find((node) => node.type === 'comment' && MARKER.test(node.text))
      if (!marker) return
      const [, attribute, withImports] = MARKER.exec(marker.text)
      scope(root, attribute, (node) => withImports || node.source?.input.file === marker.source?.input.file)
      marker.remove()
    },
  }
}
