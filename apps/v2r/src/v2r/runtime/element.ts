/** Refs that set the DOM properties, attributes and styles that React props cannot express. */
import { classNames, present, styles } from './markup'
import { toKebabCase } from './names'
import { createAttachmentRef, mergeRefs, resolveRefName, type ElementRef } from './refs'

const BOOLEAN_ATTRIBUTES =
  /^(allowfullscreen|autofocus|autoplay|checked|controls|disabled|hidden|loop|multiple|muted|novalidate|open|readonly|required|selected)$/
const ENUMERATED_ATTRIBUTES = /^(contenteditable|draggable|spellcheck)$/
const EDITING_MODES = /^(events|caret|typing|plaintext-only)$/

/** The value bound to a form field or option, before the DOM converted it to a string. */
export const boundValues = new WeakMap<object, unknown>()
/** Form fields with an IME composition in progress. */
export const composingFields = new WeakSet<object>()

export function setProperty(element: Untyped, name: string, value: unknown): void {
  if (name !== 'value') {
    const propertyValue = typeof element[name] === 'boolean' && value === '' ? true : value
    if (element[name] !== propertyValue) element[name] = propertyValue
    return
  }
  boundValues.set(element, value)
  const text = String(value ?? '')
  if (!composingFields.has(element) && (element.tagName === 'OPTION' || element.value !== text)) element.value = text
}

/**
 * Sets the DOM property `name` when `value` changes; the property `value` is set on every render. The field stays
 * uncontrolled.
 */
export function property(name: string, value: unknown): ElementRef {
  return createAttachmentRef<{ value: unknown }>(`property ${name}`, {
    update(element, previous) {
      if (name === 'value' || !previous || previous.value !== value) setProperty(element, name, value)
      return { value }
    },
  })
}

/** Shows each new `defaultValue` in a field that the user has not edited. React shows only the first. */
export function followDefaultValue(): ElementRef {
  return createAttachmentRef<string>(followDefaultValue, {
    update(field, previous) {
      if (field.value === previous && previous !== field.defaultValue) field.value = field.defaultValue
      return field.defaultValue
    },
  })
}

export function setAttribute(element: Element, name: string, value: unknown): void {
  if (name === 'contenteditable' && EDITING_MODES.test(String(value))) element.setAttribute(name, String(value))
  else if (ENUMERATED_ATTRIBUTES.test(name)) element.setAttribute(name, String(present(value) && value !== 'false'))
  else if (!present(value)) element.removeAttribute(name)
  else if (name.startsWith('xlink:')) element.setAttributeNS('http://www.w3.org/1999/xlink', name, String(value))
  else element.setAttribute(name, BOOLEAN_ATTRIBUTES.test(name) ? name : String(value))
  // The browser applies `autofocus` only on insertion, and only if nothing has had the focus since the page loaded.
  if (name === 'autofocus' && present(value) && !element.contains(document.activeElement))
    element.parentNode?.insertBefore(element, element.nextSibling)
}

/** Sets attributes whose names are known only at run time. `excludedNames` are set by JSX, and take precedence. */
export function attributes(values: Untyped, excludedNames: string[] = [], key: unknown = attributes): ElementRef {
  const attributeValues: Record<string, unknown> = Object.assign({}, ...[values].flat())
  const instanceRef = resolveRefName(attributeValues.ref)
  for (const name of [...excludedNames, 'key', 'ref']) delete attributeValues[name]
  const classes = classNames(attributeValues.class).split(' ').filter(Boolean)
  const style = inlineStyle(attributeValues.style)
  const ref = createAttachmentRef<{ attributeValues: typeof attributeValues; classes: string[] }>(key, {
    update(element, previous) {
      for (const name of Object.keys({ ...previous?.attributeValues, ...attributeValues })) {
        if (name === 'class') {
          element.classList.remove(...(previous?.classes ?? []))
          element.classList.add(...classes)
        } else if (name === 'style') style(element)
        else if (key === attributes && /^(value|checked|selected)$/.test(name) && name in element) {
          setProperty(element, name, attributeValues[name])
        } else if (name && attributeValues[name] !== previous?.attributeValues[name])
          setAttribute(element, name, attributeValues[name])
      }
      return { attributeValues, classes }
    },
  })
  const inputProps = Object.entries(attributeValues).filter(
    ([name, value]) => /^(name|type)$/.test(name) && present(value),
  )
  Object.assign(ref, { inputProps: Object.fromEntries(inputProps) })
  return instanceRef ? mergeRefs(ref, instanceRef) : ref
}

/** Sets inline styles through the DOM, because React's `style` prop drops `!important`. */
export function inlineStyle(...values: unknown[]): ElementRef {
  return createStyleRef(inlineStyle, styles(...values))
}

const toCssName = (name: string) => (name.startsWith('--') ? name : toKebabCase(name).replace(/^(webkit|moz)-/, '-$&'))

/** `value` may end in `!important`. An empty `value` removes the property. */
export function setStyleProperty(element: HTMLElement, name: string, value: string): void {
  const [text, priority] = value.split(/\s*!(?=important)/)
  element.style.setProperty(toCssName(name), text, priority)
}

/** Returns a ref that sets `declarations`, and removes those that the previous ref with this `key` set. */
export function createStyleRef(key: unknown, declarations: Untyped): ElementRef {
  const removeDeclarations = ({ style }: HTMLElement, previous: Untyped, remaining: Untyped = {}) => {
    for (const name of Object.keys(previous ?? {})) {
      // React's `style` prop may have replaced an important declaration with a normal one.
      const isReplaced = previous[name].includes('!important') && !style.getPropertyPriority(toCssName(name))
      if (!(name in remaining) && !isReplaced) style.removeProperty(toCssName(name))
    }
  }
  return createAttachmentRef<Untyped>(key, {
    update(element, previous) {
      removeDeclarations(element, previous, declarations)
      for (const name of Object.keys(declarations)) setStyleProperty(element, name, declarations[name])
      return declarations
    },
    release: (element, previous) => element.isConnected && removeDeclarations(element, previous),
  })
}
