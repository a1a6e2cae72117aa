import { callWithErrorHandling } from './errors'
import { createAttachmentRef, type ElementRef } from './refs'
import { findRegistered } from './registry'
import { afterCommit } from './scheduler'

interface Binding {
  value?: unknown
  arg?: unknown
  modifiers?: Record<string, boolean>
  /** The source text of the bound expression. */
  expression?: string
}

const vnodeDataByElement = new WeakMap<object, object>()

/** Returns a ref that gives the directives on its element `data` as part of `vnode.data`. */
export function vnodeData(data: object): ElementRef {
  return (element) => void (element && vnodeDataByElement.set(element, data))
}

/** Returns a ref that runs a directive's hooks on its element. A string is the name of a registered directive. */
export function directive(owner: Untyped, nameOrDefinition: Untyped, bindingOptions: Binding = {}): ElementRef {
  const definition =
    typeof nameOrDefinition === 'string'
      ? findRegistered(owner.$options.directives, nameOrDefinition)
      : nameOrDefinition
  const hooks = typeof definition === 'function' ? { bind: definition, update: definition } : definition
  const binding: Untyped = { name: nameOrDefinition, modifiers: {}, def: hooks, ...bindingOptions }
  const callHook = (hook: string, element: Element, hookBinding = binding) => {
    if (!hooks?.[hook]) return
    const node = {
      context: owner,
      elm: element,
      componentInstance: findModelByElement(owner, element),
      data: { attrs: {}, directives: [hookBinding], ...vnodeDataByElement.get(element) },
    }
    callWithErrorHandling(() => hooks[hook](element, hookBinding, node, node), owner, `directive ${hook}`)
  }
  const key =
    typeof nameOrDefinition === 'string'
      ? `directive ${owner.$uid} ${nameOrDefinition} ${Object.keys(binding.modifiers)}`
      : nameOrDefinition
  const ref = createAttachmentRef<Untyped>(key, {
    update(element, previous) {
      if (!previous) {
        callHook('bind', element)
        afterCommit(() => callHook('inserted', element))
      } else if (previous !== binding) {
        Object.assign(binding, { oldValue: previous.value, oldArg: previous.arg })
        callHook('update', element)
        afterCommit(() => callHook('componentUpdated', element))
      }
      return binding
    },
    release: (element, lastBinding) => callHook('unbind', element, lastBinding),
  })
  // A hosted parent reads the binding from `vnode.data.directives`.
  return Object.assign(ref, { directive: { owner, binding } })
}

/** Returns the outermost descendant of `owner` whose root element is `element`. */
function findModelByElement(owner: Untyped, element: Element): Untyped {
  for (const child of owner?.$children ?? []) {
    const model = child.$el === element ? child : findModelByElement(child, element)
    if (model) return model
  }
}
