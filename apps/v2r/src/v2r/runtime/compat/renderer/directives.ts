/** Runs the hooks of a node's directives. */
import { callWithErrorHandling } from '../../errors'
import { resolveAsset } from '../options'
import type { VNodeDirective } from '../types'
import { VNode } from '../vnode'
import { afterPatch } from './commit'
import type { RenderNode } from './tree'

const EMPTY_VNODE = new VNode('', {}, [])
const NO_DIRECTIVES = new Map<string, VNodeDirective>()

function resolveDirectives({ data, context }: VNode): Map<string, VNodeDirective> {
  if (!data?.directives?.length) return NO_DIRECTIVES
  const bindings = new Map<string, VNodeDirective>()
  for (const binding of data.directives) {
    const definition = binding.def ?? resolveAsset(context?.$options ?? {}, 'directives', binding.name)
    const def = typeof definition === 'function' ? { bind: definition, update: definition } : definition
    const modifiers = binding.modifiers ?? {}
    bindings.set(binding.rawName ?? `${binding.name}.${Object.keys(modifiers)}`, { ...binding, modifiers, def })
  }
  return bindings
}

function callHook(name: string, binding: VNodeDirective, node: RenderNode, oldVnode: VNode, isDestroy = false): void {
  const { elm, vnode } = node
  const hook = binding.def?.[name]
  if (!hook) return
  const invokeHook = () => hook(elm, binding, vnode, oldVnode, isDestroy)
  callWithErrorHandling(invokeHook, vnode.context, `directive ${binding.name} ${name} hook`)
}

export function bindDirectives(node: RenderNode): void {
  if (node.isDestroyed || node.directives) return
  node.directives = resolveDirectives(node.vnode)
  for (const binding of node.directives.values()) callHook('bind', binding, node, EMPTY_VNODE)
}

export function runInsertedHooks(node: RenderNode): void {
  for (const binding of node.directives?.values() ?? []) callHook('inserted', binding, node, EMPTY_VNODE)
}

export function updateDirectives(node: RenderNode, oldVnode: VNode): void {
  if (!oldVnode.data?.directives && !node.vnode.data?.directives) return
  // If the directives are not bound yet, a queued `bindDirectives` will read the new vnode.
  const previous = node.directives ?? (oldVnode.data?.directives ? undefined : NO_DIRECTIVES)
  if (!previous) return
  const bindings = (node.directives = resolveDirectives(node.vnode))
  for (const [key, binding] of bindings) {
    const oldBinding = previous.get(key)
    if (!oldBinding) {
      callHook('bind', binding, node, oldVnode)
      afterPatch(() => callHook('inserted', binding, node, oldVnode))
      continue
    }
    Object.assign(binding, { oldValue: oldBinding.value, oldArg: oldBinding.arg })
    callHook('update', binding, node, oldVnode)
    if (binding.def?.componentUpdated) afterPatch(() => callHook('componentUpdated', binding, node, oldVnode))
  }
  for (const [key, binding] of previous) if (!bindings.has(key)) callHook('unbind', binding, node, oldVnode)
}

export function unbindDirectives(node: RenderNode): void {
  const bindings = node.directives
  node.directives = undefined
  for (const binding of bindings?.values() ?? []) callHook('unbind', binding, node, node.vnode, true)
}
