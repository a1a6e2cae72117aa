/**
 * Lets React create comments, and text nodes that take a ref. Libraries use both as `$el` and as anchors. React has no
 * element type for them, so the document returns them for two reserved names.
 */
import { createElement, type ReactElement } from 'react'

const COMMENT = 'compat-comment'
const TEXT = 'compat-text'
const createHtmlElement = document.createElement
const createForeignElement = document.createElementNS

function createNode(name: unknown): Untyped {
  if (name === TEXT) return document.createTextNode('')
  return name === COMMENT ? document.createComment('') : undefined
}

function ignoreAttribute(this: Untyped): void {
  this.setAttribute = undefined
}

document.createElement = (tag: string, options?: ElementCreationOptions) => {
  const node = createNode(options?.is)
  if (!node) return createHtmlElement.call(document, tag, options)
  // React also writes `is` as an attribute.
  node.setAttribute = ignoreAttribute
  return node
}

document.createElementNS = (namespace: string, tag: string, options?: Untyped) =>
  createNode(tag) ?? createForeignElement.call(document, namespace, tag, options)

/** In HTML the type is `template`, which React accepts inside tables and lists. In SVG, React ignores `is`. */
export function createCharacterData(isComment: boolean, isInSvg: boolean, key: number, ref: Listener): ReactElement {
  const name = isComment ? COMMENT : TEXT
  return isInSvg ? createElement(name, { key, ref }) : createElement('template', { key, ref, is: name })
}
