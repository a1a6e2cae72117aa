/** Lifecycle hooks, dependency injection and accessors for the component whose `setup` is running. */
import { createLiveView, setupContext } from '../createModel'

function createHookRegistrar(name: string) {
  return (callback: Listener, target: Untyped = setupContext.model): void => {
    const model = target?.$internals ? target : target?.proxy
    if (model) (model.$internals.hooks[name] ??= []).push(callback)
  }
}

export const onBeforeMount = createHookRegistrar('beforeMount')
export const onMounted = createHookRegistrar('mounted')
export const onBeforeUpdate = createHookRegistrar('beforeUpdate')
export const onUpdated = createHookRegistrar('updated')
export const onActivated = createHookRegistrar('activated')
export const onDeactivated = createHookRegistrar('deactivated')
export const onBeforeUnmount = createHookRegistrar('beforeDestroy')
export const onUnmounted = createHookRegistrar('destroyed')
export const onErrorCaptured = createHookRegistrar('errorCaptured')
// Vue calls these hooks only in development or on a server, so they are registered and never run.
export const onRenderTracked = createHookRegistrar('renderTracked')
export const onRenderTriggered = createHookRegistrar('renderTriggered')
export const onServerPrefetch = createHookRegistrar('serverPrefetch')

export const getCurrentInstance = (): Untyped => (setupContext.model ? { proxy: setupContext.model } : null)
export const hasInjectionContext = (): boolean => Boolean(setupContext.model)
export const useSlots = (): Untyped => createLiveView(setupContext.model, '$scopedSlots')
export const useAttrs = (): Untyped => createLiveView(setupContext.model, '$attrs')
export const useListeners = (): Untyped => createLiveView(setupContext.model, '$listeners')

export function provide(key: Untyped, value: unknown): void {
  if (setupContext.model) setupContext.model.$internals.provided[key] = value
}

export function inject<T = Untyped>(key: Untyped, fallback?: Untyped, isFactory = false): T {
  return setupContext.model?.$inject(key, isFactory ? fallback : () => fallback)
}
