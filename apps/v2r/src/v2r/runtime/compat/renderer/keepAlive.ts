/** The built-in `keep-alive` component of hosted libraries. */
import { getComponentName } from '../options'
import type { ComponentOptions, Instance } from '../types'
import { isAsyncPlaceholder, type VNode } from '../vnode'
import { isOpaque } from './tree'

type NamePattern = string | RegExp | string[]

export function findComponentChild(children: VNode[] | undefined): VNode | undefined {
  return children?.find((child) => child.componentOptions || isAsyncPlaceholder(child))
}

function matchesName(pattern: NamePattern, name: string): boolean {
  if (pattern instanceof RegExp) return pattern.test(name)
  return (typeof pattern === 'string' ? pattern.split(',') : pattern).includes(name)
}

function isCacheable({ include, exclude }: Instance, { componentOptions }: VNode): boolean {
  const name = getComponentName(componentOptions!.Ctor.options) ?? componentOptions!.tag
  if (!name) return !include
  return (!include || matchesName(include, name)) && !(exclude && matchesName(exclude, name))
}

/** The active instance is destroyed when it is next replaced. */
function evictEntry(vm: Instance, key: unknown): void {
  const { componentInstance }: VNode = vm.cachedVnodes.get(key)
  vm.cachedVnodes.delete(key)
  if (componentInstance !== vm._vnode?.componentInstance) componentInstance?.$destroy()
  else vm._vnode!.data!.keepAlive = false
}

function pruneCache(this: Instance): void {
  const cache: Map<unknown, VNode> = this.cachedVnodes
  for (const [key, vnode] of cache) if (!isCacheable(this, vnode)) evictEntry(this, key)
  while (this.max > 0 && cache.size > this.max) evictEntry(this, cache.keys().next().value)
}

export const KeepAlive: ComponentOptions = {
  name: 'keep-alive',
  abstract: true,
  props: { include: [String, RegExp, Array], exclude: [String, RegExp, Array], max: [String, Number] },
  updated: pruneCache,

  created(this: Instance): void {
    /** The latest vnode of each cached instance, least recently used first. */
    this.cachedVnodes = new Map<unknown, VNode>()
  },

  destroyed(this: Instance): void {
    for (const vnode of this.cachedVnodes.values()) vnode.componentInstance?.$destroy()
  },

  render(this: Instance): VNode | undefined {
    const vnode = findComponentChild(this.$slots.default)
    const options = vnode?.componentOptions
    if (!options || isOpaque(vnode) || !isCacheable(this, vnode)) return vnode ?? this.$slots.default?.[0]
    const key = vnode.key ?? `${options.Ctor.cid}::${options.tag}`
    const instance = this.cachedVnodes.get(key)?.componentInstance
    if (instance && !instance._isDestroyed) vnode.componentInstance = instance
    this.cachedVnodes.delete(key)
    this.cachedVnodes.set(key, vnode)
    vnode.data!.keepAlive = true
    return vnode
  },
}
