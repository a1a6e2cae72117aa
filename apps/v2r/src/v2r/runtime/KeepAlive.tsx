/** Caches inactive components. They stay mounted while their elements are detached from the document. */
import { cloneElement, useContext, useInsertionEffect, useLayoutEffect, useState, type ReactNode } from 'react'
import { createChild, RESOLVE_CHILD, resolveChild, useChildContext, type Child, type ChildContext } from './child'
import { KeepAliveContext, KeepAliveScope } from './kept'
import { getModelDefinition } from './layers'
import { observer } from './observer'
import type { CommonProps } from './props'
import { createAttachmentRef, mergeRefs } from './refs'
import { registry } from './registry'
import { inheritProps } from './root'
import { afterCommit } from './scheduler'

type NamePattern = string | RegExp | readonly Untyped[] | null

export interface KeepAliveProps extends CommonProps {
  /** Component names, as an array, a regular expression or a comma-separated string. */
  include?: NamePattern
  exclude?: NamePattern
  max?: number | string
}

type TaggedChild = Child & { tag?: string }

interface CacheEntry {
  child: TaggedChild
  scope: KeepAliveScope
  isCacheable: boolean
  lastUsed: number
}

/** Vue's order: the `name` option, the name of a global registration, the file of a `<script setup>`, the tag. */
function getCacheName({ type, tag }: TaggedChild): string | undefined {
  // `observer` names a component after its function, which is not a name that the app declared.
  const options = type.Model ? getModelDefinition(type.Model).options : typeof type === 'function' ? type : {}
  const { components } = registry
  const findGlobalName = () =>
    Object.keys(components).find((name) => [type, type.Model ?? type].includes(components[name]))
  return options.name || findGlobalName() || options.__name || tag
}

function canCache(child: TaggedChild, { include, exclude }: KeepAliveProps): boolean {
  const matchesName = (names: NonNullable<NamePattern>) => {
    const name = getCacheName(child)
    if (!name) return false
    return names instanceof RegExp
      ? names.test(name)
      : (typeof names === 'string' ? names.split(',') : names).includes(name)
  }
  return typeof child.type !== 'string' && (!include || matchesName(include)) && !(exclude && matchesName(exclude))
}

/** Inside `KeepAlive`: `include` and `exclude` match the child by `name`, if it is a string and the child has none. */
function NamedEntry({ children }: { name: unknown; children?: ReactNode }): ReactNode {
  return children
}

NamedEntry[RESOLVE_CHILD] = (
  { props: { name, children } }: Untyped,
  context: ChildContext,
): TaggedChild | undefined => {
  const child = resolveChild(children, context)
  return child && { ...child, tag: typeof name === 'string' ? name : undefined }
}

/** Detaches the element unless `isActive`. A comment node marks its position meanwhile. */
function createDetachRef(entry: CacheEntry, isActive: boolean) {
  return createAttachmentRef<Comment | null>(entry, {
    update(element: Element, marker) {
      if (isActive) {
        marker?.replaceWith(element)
        return null
      }
      if (marker) return marker
      const comment = document.createComment('')
      element.after(comment)
      element.remove()
      return comment
    },
    release: (_, marker) => marker?.remove(),
  })
}

export const KeepAlive = observer(function KeepAlive(props: KeepAliveProps): ReactNode {
  const { include, exclude, max, children, rootRef, ...inherited } = props
  const [entries] = useState(() => new Map<string, CacheEntry>())
  const outerScope = useContext(KeepAliveContext)
  const context = useChildContext()
  const child = resolveChild(children, context)

  let activeEntry = child && entries.get(child.identity)
  if (child) {
    const lastUsed = Math.max(0, ...[...entries.values()].map((entry) => entry.lastUsed)) + 1
    const fields = { child, lastUsed, isCacheable: canCache(child, { include, exclude }) }
    activeEntry = Object.assign(activeEntry ?? { scope: new KeepAliveScope(outerScope) }, fields)
    entries.set(child.identity, activeEntry)
  }
  const cacheableEntries = [...entries.values()]
    .filter((entry) => entry.isCacheable && canCache(entry.child, { include, exclude }))
    .sort((a, b) => b.lastUsed - a.lastUsed)
  for (const [identity, entry] of entries) {
    const rank = cacheableEntries.indexOf(entry)
    entry.scope.hidden.set(entry !== activeEntry)
    if (entry === activeEntry || (rank >= 0 && rank < (Number(max) || Infinity))) continue
    // An entry that is evicted because of `max` runs `deactivated` before it is destroyed.
    if (rank >= 0) entry.scope.runActivationHooks()
    entries.delete(identity)
  }

  const activeCachedEntry = activeEntry?.isCacheable ? activeEntry : undefined
  useLayoutEffect(() => {
    afterCommit(() => activeCachedEntry?.scope.runActivationHooks())
    return () => {
      if (activeCachedEntry?.scope.hidden.get()) activeCachedEntry.scope.runActivationHooks()
    }
  }, [activeCachedEntry])

  // On unmount, the active component is deactivated before any component is destroyed.
  useInsertionEffect(() => {
    const deactivateAll = () => {
      for (const { scope, isCacheable } of entries.values()) {
        scope.hidden.set(true)
        if (isCacheable) scope.runActivationHooks()
      }
    }
    context.parentModel?.$internals.cleanups.push(deactivateAll)
    return deactivateAll
  }, [entries, context.parentModel])

  return [...entries].map(([identity, entry]) => {
    const isActive = entry === activeEntry
    const element = isActive ? entry.child.element : cloneElement(entry.child.element, { ref: null })
    return (
      <KeepAliveContext.Provider key={identity} value={entry.scope}>
        {inheritProps(
          { ...inherited, rootRef: mergeRefs(createDetachRef(entry, isActive), isActive ? rootRef : null) },
          element,
        )}
      </KeepAliveContext.Provider>
    )
  })
})

KeepAlive.Entry = NamedEntry

/** Resolves to the wrapped child. `emptyElement` preserves the cache while a transition renders no child. */
KeepAlive[RESOLVE_CHILD] = (element: Untyped, context: ChildContext): Child => {
  const inner = resolveChild(element.props.children, context)
  const emptyElement = cloneElement(element, {}, null)
  return { ...(inner ?? createChild(element)), element, emptyElement }
}
