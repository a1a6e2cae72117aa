/** Converts registered and routed component definitions to React components. */
import { observable, untracked } from 'mobx'
import { createElement, type ReactNode } from 'react'
import { createChild, RESOLVE_CHILD } from './child'
import { getModelDefinition } from './layers'
import { observer, templatesByClass, type Component } from './observer'
import type { CommonProps } from './props'
import { registry } from './registry'
import { TAKES_ROOT_REF } from './root'

const componentCache = new WeakMap<object, Component>()

/** Loaders and components are both plain functions, and calling a component is unsafe, so this inspects the source. */
export function isLoader(value: Untyped): boolean {
  if (typeof value !== 'function' || value.component || value.isBase || value[TAKES_ROOT_REF]) return false
  // The JSX of a loader that declares a model class belongs to the component that it returns.
  const isLoaderSource = /\bimport\(|\bclass(\s+[\w$]+)?\s+extends\b/.test(String(value))
  return !componentCache.has(value) && (isLoaderSource || !/jsx|createElement/.test(String(value)))
}

/** Runs `loader`, which returns a promise or calls its first argument. `onLoad` may be called synchronously. */
export function loadComponent(loader: Listener, onLoad: (component: Component) => void, onError: Listener): void {
  let resolved = false
  const resolveModule = (module: Untyped) => {
    // A loader may both call back and return a promise, which then resolves to undefined.
    if (resolved) return
    resolved = true
    const value = module?.default ?? module
    if (typeof value === 'function' && !value.component && !value.isBase && !('cid' in value))
      componentCache.set(value, value)
    onLoad(componentOf(value))
  }
  try {
    const result = loader(resolveModule, onError)
    const promise = result?.then ? result : result?.component
    promise?.then?.(resolveModule, onError)
  } catch (error) {
    onError(error)
  }
}

/** Returns a component that loads on first render. `definition` may specify `loading` and `error` components. */
export function lazyComponent(definition: Untyped): Component {
  const state = observable({ loaded: undefined, fallback: undefined } as Untyped, {}, { deep: false })
  let hasStarted = false
  const startLoading = () => {
    let settings: Untyped = {}
    let hasFailed = false
    const handleFailure = (reason: unknown) => {
      console.warn(reason)
      hasFailed = true
      state.fallback = settings.error ?? settings.errorComponent
    }
    const wrappedLoader: Listener = (...callbacks) => {
      const result = (definition.loader ?? definition)(...callbacks)
      settings = definition.loader ? definition : result?.then ? {} : { ...result }
      return result
    }
    loadComponent(wrappedLoader, (component) => (state.loaded = component), handleFailure)
    const { loading = settings.loadingComponent, delay = 200, timeout } = settings
    const showLoading = () => hasFailed || (state.fallback = loading)
    if (loading && delay) setTimeout(showLoading, delay)
    else if (loading) showLoading()
    if (timeout != null)
      setTimeout(
        () => state.loaded || handleFailure(`Async component did not load within timeout=${timeout} ms.`),
        timeout,
      )
  }
  const getCurrentComponent = () => {
    if (!hasStarted) {
      hasStarted = true
      untracked(startLoading)
    }
    return state.loaded ?? componentOf(state.fallback)
  }
  const Lazy = observer(function Loaded(props: CommonProps, ref): ReactNode {
    return getCurrentComponent() ? createElement(getCurrentComponent(), { ...props, ref }) : null
  })
  Lazy[RESOLVE_CHILD] = (element: Untyped) => getCurrentComponent() && createChild(element, getCurrentComponent())
  return Lazy
}

/** Converts a component, a model class, a constructor from `app.extend` or a loader to a React component. */
export function componentOf(value: Untyped): Untyped {
  const hosted = registry.hostComponent?.(value)
  if (hosted) return hosted
  if (typeof value !== 'function') return value
  if (value.component) return value.component
  if (value.isBase && !componentCache.has(value)) componentCache.set(value, observer(value, renderFunction))
  else if (isLoader(value)) componentCache.set(value, lazyComponent(value))
  return componentCache.get(value) ?? value
}

/** The default template: the function that `setup` returned, or else the last layer's `render` method or template. */
export function renderFunction(model: Untyped): ReactNode {
  const render = model.$createElement
  if (model.$setupRender) return model.$setupRender(render)
  for (const Layer of getModelDefinition(model.constructor).layers.toReversed()) {
    if (Object.hasOwn(Layer.prototype, 'render')) return Layer.prototype.render.call(model, render)
    const template = templatesByClass.get(Layer)
    if (template && template !== renderFunction) return template.call(model, model)
  }
  return null
}
