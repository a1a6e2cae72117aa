/** Builds `$slots` from a component's children, and `$scopedSlots` from both kinds of slot. */
import { normalizeChildren } from './children'
import { runAsCurrentInstance } from './hooks'
import type { ScopedSlot, Table } from './types'
import { isAsyncPlaceholder, type VNode } from './vnode'

const isBlankComment = (vnode: VNode) => vnode.isComment && !isAsyncPlaceholder(vnode)

/** Groups `children` by slot name. A name counts only on a vnode that `context` rendered, not on a forwarded one. */
export function resolveSlots(children: VNode[] | undefined, context: unknown): Table<VNode[]> {
  const slots: Table<VNode[]> = {}
  for (const child of children ?? []) {
    const { data } = child
    if (data?.attrs?.slot) delete data.attrs.slot
    if (data?.slot == null || (child.context !== context && child.fnContext !== context))
      (slots.default ??= []).push(child)
    else (slots[data.slot] ??= []).push(...(child.tag === 'template' ? (child.children ?? []) : [child]))
  }
  for (const name in slots)
    if (slots[name].every((vnode) => isBlankComment(vnode) || vnode.text === ' ')) delete slots[name]
  return slots
}

function wrapScopedSlot(owner: unknown, renderContent: Listener): ScopedSlot {
  return (...args) => {
    const content = runAsCurrentInstance(owner, () => renderContent(...(args.length ? args : [{}])))
    const vnodes =
      typeof content === 'object' && content && !Array.isArray(content) && !content.$$typeof
        ? [content]
        : normalizeChildren(content)
    // Empty content must be undefined, so that the fallback is rendered.
    return !vnodes?.[0] || (vnodes.length === 1 && isBlankComment(vnodes[0])) ? undefined : vnodes
  }
}

const defineHidden = (target: object, key: string, value: unknown) =>
  Object.defineProperty(target, key, { value, writable: true, configurable: true })

/** Returns a function for each of `scopedSlots` and `slots`. `previous` is returned if the compiler proved it current. */
export function normalizeScopedSlots(
  owner: unknown,
  scopedSlots: Table | undefined,
  slots: Table<VNode[]>,
  previous?: Table,
): Table {
  if (scopedSlots?._normalized) return scopedSlots._normalized
  const slotNames = Object.keys(slots)
  const isStable = scopedSlots ? Boolean(scopedSlots.$stable) : !slotNames.length
  const isReusable = isStable && previous?.$stable && previous.$key === scopedSlots?.$key
  if (isReusable && !slotNames.length && !previous.$hasNormal) return previous
  const normalized: Table = {}
  for (const name in scopedSlots) {
    if (!scopedSlots[name] || name[0] === '$') continue
    const slot = (normalized[name] = wrapScopedSlot(owner, scopedSlots[name]))
    // A `v-slot` that takes no props is also a member of `$slots`.
    if (scopedSlots[name].proxy) Object.defineProperty(slots, name, { get: slot, enumerable: true, configurable: true })
  }
  for (const name of slotNames) normalized[name] ??= () => slots[name]
  if (scopedSlots && Object.isExtensible(scopedSlots)) scopedSlots._normalized = normalized
  defineHidden(normalized, '$stable', isStable)
  defineHidden(normalized, '$key', scopedSlots?.$key)
  return defineHidden(normalized, '$hasNormal', slotNames.length > 0)
}
