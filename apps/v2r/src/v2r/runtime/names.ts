/** Converts between attribute or event names and prop names. */

const RESERVED_PROPS = ['children', 'slots', 'className', 'rootRef']
/** The case-sensitive attributes of SVG that are unlikely names for a component's prop. */
const SVG_ATTRIBUTES =
  /^(viewBox|preserveAspectRatio|(text|path)Length|lengthAdjust|startOffset|stdDeviation|spreadMethod|ref[XY]|marker(Width|Height)|attributeName|(gradient|pattern)Transform|(clipPath|filter|gradient|marker|mask|pattern|primitive)(Content)?Units)$/

/** The same few names are converted on every render. */
function memoizeByName(convert: (name: string) => string): (name: string) => string {
  const cache = new Map<string, string>()
  return (name) => cache.get(name) ?? cache.set(name, convert(name)).get(name)!
}

export const toCamelCase = memoizeByName((name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase()))
export const toKebabCase = memoizeByName((name) => name.replace(/\B[A-Z]/g, '-$&').toLowerCase())
export const capitalizeName = (name: string) => name.charAt(0).toUpperCase() + name.slice(1)

/** `on-close` becomes `propOnClose`, because `onClose` is the listener for the event `close`. */
export function toPropName(name: string): string {
  if (/^(data|aria)-/.test(name)) return name
  const camel = toCamelCase(name)
  if (isListenerName(camel)) return `prop${capitalizeName(camel)}`
  return RESERVED_PROPS.includes(camel) ? `${camel}Prop` : camel
}

/** The inverse of `toPropName`, in camel case. */
export function toSourceName(prop: string): string {
  return RESERVED_PROPS.find((name) => prop === `${name}Prop`) ?? prop.replace(/^propOn(?=[A-Z])/, 'on')
}

export const toAttributeName = memoizeByName((prop) =>
  SVG_ATTRIBUTES.test(prop) ? prop : toKebabCase(toSourceName(prop)),
)

export const toListenerName = memoizeByName(
  (event) => `on${capitalizeName(toCamelCase(event.replace(/[^\w$-]/g, '-')))}`,
)
export const isListenerName = (prop: string) => /^on[A-Z]/.test(prop)

export function toEventName(listener: string): string {
  return toKebabCase(listener.slice(2)).replace(
    /^(update|hook)-(.+)/,
    (_, kind, rest) => `${kind}:${toCamelCase(rest)}`,
  )
}
