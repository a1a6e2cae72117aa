/** Registers template refs, and calls the React refs of the elements that compiled code passed to a library. */
import { boundValues } from '../../element'
import { callWithErrorHandling } from '../../errors'
import { isRef } from '../../reactive'
import type { VNode } from '../vnode'
import type { RenderNode } from './tree'

const getRefValue = (node: RenderNode): unknown => node.childView?.owner ?? node.handle ?? node.elm

function updateList(list: unknown, value: unknown, isAdded: boolean): unknown[] {
  const items: unknown[] = Array.isArray(list) ? list : []
  const index = items.indexOf(value)
  if (isAdded && index < 0) items.push(value)
  else if (!isAdded && index >= 0) items.splice(index, 1)
  return items
}

/** Adds `node` to the ref that `vnode` names, or removes it. */
export function writeTemplateRef(node: RenderNode, { data, context }: VNode, isAdded: boolean): void {
  const ref = data?.ref
  if (ref == null || !context) return
  const value = getRefValue(node)
  if (typeof ref === 'function') return callWithErrorHandling(ref, context, 'template ref', [isAdded ? value : null])
  const current = isRef(ref) ? ref.value : context.$refs[ref]
  if (!data!.refInFor && !isAdded && current !== value) return
  const next = data!.refInFor ? updateList(current, value, isAdded) : isAdded ? value : undefined
  if (!isRef(ref)) context.$refs[ref] = next
  const { setupBindings } = context.$internals
  const binding = isRef(ref) ? ref : setupBindings[ref]
  if (isRef(binding)) binding.value = next ?? null
  else if (Object.hasOwn(setupBindings, ref)) setupBindings[ref] = next ?? null
}

export function detachReactRefs(node: RenderNode): void {
  node.attachedRefs?.elementRef?.(null)
  node.attachedRefs?.instanceRef?.(null)
  node.attachedRefs = undefined
}

export function attachReactRefs(node: RenderNode): void {
  const refs = node.vnode.data?.react
  if (refs === node.attachedRefs || node.isDestroyed) return
  detachReactRefs(node)
  if (!refs) return
  const { elm } = node
  // Compiled refs expect an element, and a component that renders nothing has a comment.
  node.attachedRefs = elm.nodeType === Node.ELEMENT_NODE ? refs : { instanceRef: refs.instanceRef }
  node.attachedRefs!.elementRef?.(elm)
  refs.instanceRef?.(getRefValue(node))
  // A library's `v-model` reads the bound value of a compiled `<option>` here.
  if (boundValues.has(elm)) elm._value = boundValues.get(elm)
}
