/** The named exports of Vue 2.7: the runtime's Composition API, with the functions that produce vnodes replaced. */
import { watchPostEffect } from '../composition/effects'
import { setupContext } from '../createModel'
import { createElement } from './createElement'
import type { Table } from './types'

export * from '../composition'
export { defineAsyncComponent } from './asyncComponent'

export const h = (tag: unknown, data?: unknown, children?: unknown): Untyped =>
  createElement(setupContext.model, tag, data, children)

export const defineComponent = <T>(options: T): T => options
export const useCssModule = (name = '$style'): Table => setupContext.model?.[name] ?? {}

/** `v-bind()` in a style block: keeps a custom property on the root element for each entry that `getValues` returns. */
export function useCssVars(getValues: (vm: Untyped, setupBindings: Table) => Table): void {
  const vm = setupContext.model
  if (!vm) return
  watchPostEffect(() => {
    for (const [name, value] of Object.entries(getValues(vm, vm._setupProxy)))
      vm.$el?.style?.setProperty(`--${name}`, value)
  })
}

/** The compiled form of destructured props with default values. */
export function mergeDefaults(declared: string[] | Table, defaults: Table): Table {
  const props: Table = Array.isArray(declared) ? Object.fromEntries(declared.map((name) => [name, {}])) : declared
  for (const [name, value] of Object.entries(defaults)) {
    const prop = props[name]
    if (prop !== undefined)
      props[name] = { ...(Array.isArray(prop) || typeof prop === 'function' ? { type: prop } : prop), default: value }
  }
  return props
}
