/** Message syntax: `{name}` and `{0}` interpolate, `@:key` links to another message, and `|` separates plural forms. */

const LINK = /@(?:\.([a-zA-Z]+))?:(?:([\w|./-]+)|\(([\w:|./-]+)\))/g

export const MODIFIERS: Record<string, (text: string) => string> = {
  upper: (text) => text.toLocaleUpperCase(),
  lower: (text) => text.toLocaleLowerCase(),
  capitalize: (text) => text.charAt(0).toLocaleUpperCase() + text.slice(1),
}

export function resolveLinks(message: string, resolveLink: (key: string, modifier?: string) => string): string {
  return message.replace(LINK, (link, modifier, bare, enclosed) => resolveLink(bare ?? enclosed, modifier) || link)
}

/** Splits `message` at its placeholders, and returns the text segments interleaved with `values`. */
export function interpolateMessage(message: string, values: Untyped): unknown[] {
  if (!values) return [message]
  return message.split(/%?\{([^}]*)\}/).map((part, index) => {
    if (index % 2 === 0) return part
    if (/^\d/.test(part)) return values[parseInt(part)]
    return /^\w/.test(part) && !Array.isArray(values) ? values[part] : undefined
  })
}

/** Two forms mean "one | other", and three mean "none | one | other". */
export function getPluralIndex(count: number, formCount: number): number {
  const magnitude = Math.abs(count)
  if (formCount === 2) return magnitude > 0 && magnitude <= 1 ? 0 : 1
  return Math.min(magnitude || 0, 2)
}

/** Returns the locales in lookup order: `de-CH`, `de`, then `fallback`. A `!` suffix suppresses the parent locale. */
export function getLocaleChain(locale: string, fallback: Untyped): string[] {
  const byLocale =
    fallback && typeof fallback === 'object' && !Array.isArray(fallback) ? fallback : { default: fallback }
  const chain = new Set<string>()
  const addLocale = (name: string, followsMap: boolean): void => {
    const exact = name.replace('!', '')
    if (!exact || chain.has(exact)) return
    chain.add(exact)
    if (followsMap && byLocale[exact]) for (const next of byLocale[exact]) addLocale(next, true)
    else if (exact === name) addLocale(name.split('-').slice(0, -1).join('-'), followsMap)
  }
  addLocale(locale, true)
  for (const name of [byLocale.default || []].flat()) addLocale(name, false)
  return [...chain]
}

export function escapeHtml(values: Untyped): Untyped {
  const entities: Record<string, string> = { '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' }
  const escaped = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'string' ? value.replace(/[<>"']/g, (character) => entities[character]) : value,
  ])
  return Object.assign(Array.isArray(values) ? [] : {}, Object.fromEntries(escaped))
}
