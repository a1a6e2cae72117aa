/** What `host` knows about a library's component. */
import { toCamelCase, toEventName, toKebabCase, toListenerName } from '../../names'
import { findRegistered, registry } from '../../registry'

export interface HostOptions {
  /** The events whose spelling a listener prop does not determine, such as `click:append` or `visibleChange`. */
  events?: string[]
}

export interface HostedDefinition {
  /** The tag of its vnodes, if it has a registered name. */
  tag?: string
  /** Returns the options, constructor or loader, or else the unregistered name as an HTML tag. */
  resolveSource(): Untyped
  getEventNames(listenerProp: string): string[]
}

/** Key of the `HostedDefinition` on a component that `host` returned. */
export const HOSTED = Symbol('hosted')

function guessEventNames(listenerProp: string): string[] {
  const name = toEventName(listenerProp)
  // `.sync` listens to both spellings.
  return name.startsWith('update:') ? [name, toKebabCase(name)] : [name]
}

export function createHostedDefinition(source: Untyped, { events }: HostOptions): HostedDefinition {
  const namesByProp = new Map<string, string[]>()
  const listEventNames = (prop: string) => {
    const listedNames = events?.filter((event) => toListenerName(event) === prop) ?? []
    const [name] = guessEventNames(prop)
    // Without `events`, as for a dynamic component, `onClickRow` may also mean `clickRow` or `click:row`.
    const variants = events ? [] : [toCamelCase(name), name.replace('-', ':')]
    const keepsGuess = !listedNames.length || name.startsWith('update:')
    return [...new Set([...listedNames, ...(keepsGuess ? guessEventNames(prop) : []), ...variants])]
  }
  let hasWarned = false
  return {
    tag: typeof source === 'string' ? source : undefined,
    resolveSource() {
      if (typeof source !== 'string') return source
      const registered = findRegistered(registry.components, source)
      if (!registered && !hasWarned) console.warn(`No plug-in has registered the component <${source}>.`)
      hasWarned = true
      return registered ?? source
    },
    getEventNames: (prop) => namesByProp.get(prop) ?? namesByProp.set(prop, listEventNames(prop)).get(prop)!,
  }
}
