/** The Composition API: state, watchers and lifecycle hooks for `setup` functions. */
export { lazyComponent as defineAsyncComponent } from '../components'
export { h } from '../h'
export { isRef, markRaw, set, unset as del } from '../reactive'
export { nextTick } from '../scheduler'
export { EffectScope, effectScope, getCurrentScope, onScopeDispose } from './scope'
export { watch, watchEffect, watchPostEffect, watchSyncEffect } from './effects'
export { getCurrentInstance, hasInjectionContext, inject, provide, useAttrs, useListeners, useSlots } from './instance'
export { onActivated, onBeforeMount, onBeforeUnmount, onBeforeUpdate, onDeactivated } from './instance'
export { onErrorCaptured, onMounted, onUnmounted, onUpdated } from './instance'
export { onRenderTracked, onRenderTriggered, onServerPrefetch } from './instance'
export { computed, customRef, ref, shallowRef, toRef, toRefs, triggerRef, unref, proxyRefs, type Ref } from './refs'
export {
  isProxy,
  isReactive,
  isReadonly,
  isShallow,
  reactive,
  readonly,
  shallowReactive,
  shallowReadonly,
  toRaw,
} from './refs'

export const version = '2.7.16'

/** `app.use` of this module is a no-op. */
export default { install() {} }
