/** Mounts, updates, activates and destroys instances. The renderer provides `__patch__`. */
import { dequeueJob, hasPendingWatchers } from '../scheduler'
import type { Watcher } from '../watch'
import { callHook } from './hooks'
import { RenderWatcher } from './renderWatcher'
import type { Instance } from './types'
import { createEmptyVNode, type VNode } from './vnode'

/** The instance whose tree is being patched, which is the parent of the instances that the patch creates. */
export const activeInstance: { current?: Untyped } = {}

/** Sets `$el` on `vm`, and on each ancestor whose root is the component below it. */
export function setRootElement(vm: Instance, node: Untyped): void {
  if (vm.$el?.__vue__ === vm) vm.$el.__vue__ = null
  vm.$el = node
  if (node) node.__vue__ = vm
  if (vm.$vnode && vm.$parent?._vnode === vm.$vnode) setRootElement(vm.$parent, node)
}

export function markMounted(vm: Instance): void {
  if (vm._isMounted) return
  vm._isMounted = true
  callHook(vm, 'mounted')
}

function resolveMountTarget(target: Untyped): Untyped {
  return typeof target === 'string' ? (document.querySelector(target) ?? document.createElement('div')) : target
}

function compileTemplate({ $options: options }: Instance): void {
  const { compile } = options._base
  if (options.template && compile) Object.assign(options, compile(options.template, options))
  else if (options.template)
    console.error(
      `Component "${options.name}" has a template option and no render function, but Vue.compile is not set.`,
    )
  options.render ??= () => createEmptyVNode()
}

/** Returns the Composition API watchers whose source changed during `setup`. They run before `mounted`. */
function getPendingSetupWatchers(vm: Instance): Watcher[] {
  if (!vm.$options.setup || !hasPendingWatchers(vm)) return []
  return Array.from<Watcher>(vm.$internals.pendingWatchers).filter((watcher) => watcher.options.flush === 'pre')
}

export function mountInstance(vm: Instance, target?: Untyped): Instance {
  // `new Component({ el }).$mount()` mounts twice. The second call keeps the element, and only renders again.
  if (!vm._vnode) vm.$el = resolveMountTarget(target || undefined)
  vm._watcher?.teardown()
  if (!vm.$options.render) compileTemplate(vm)
  callHook(vm, 'beforeMount')
  const watcher = (vm._watcher = new RenderWatcher(vm))
  vm._watchers.push(watcher)
  vm.$internals.mounted = true
  const setupWatchers = getPendingSetupWatchers(vm)
  watcher.get()
  for (const setupWatcher of setupWatchers) if (dequeueJob(setupWatcher)) setupWatcher.run()
  if (!vm.$vnode && !vm._defersMounted) markMounted(vm)
  return vm
}

export function updateInstance(vm: Instance, vnode: VNode): void {
  const [previous, outerInstance] = [vm._vnode ?? vm.$el, activeInstance.current]
  vm._vnode = vnode
  activeInstance.current = vm
  try {
    vm.__patch__(previous, vnode)
  } finally {
    activeInstance.current = outerInstance
  }
}

export function destroyInstance(vm: Instance): void {
  if (vm._isBeingDestroyed) return
  callHook(vm, 'beforeDestroy')
  vm._isBeingDestroyed = true
  const siblings = vm.$parent && !vm.$parent._isBeingDestroyed ? vm.$parent.$children : []
  const index = siblings.lastIndexOf(vm)
  if (index >= 0) siblings.splice(index, 1)
  vm._watcher?.teardown()
  vm._watchers = []
  vm.$internals.stop()
  vm._isDestroyed = vm.$internals.destroyed = true
  if (vm._vnode) vm.__patch__(vm._vnode, null)
  callHook(vm, 'destroyed')
  vm.$off()
  if (vm.$el) vm.$el.__vue__ = null
  if (vm.$vnode) vm.$vnode.parent = undefined
}

function hasInactiveAncestor(vm: Instance): boolean {
  for (let ancestor = vm.$parent; ancestor; ancestor = ancestor.$parent) if (ancestor._inactive) return true
  return false
}

/** `isDirect` is true for the child of `keep-alive` itself. `vm` may be the model of a compiled descendant. */
function setInactive(vm: Instance, isInactive: boolean, isDirect: boolean): void {
  if (isDirect) vm._directInactive = isInactive
  if (isDirect ? hasInactiveAncestor(vm) : !isInactive && vm._directInactive) return
  if (vm._inactive === isInactive) return
  vm._inactive = isInactive
  for (const child of vm.$children) setInactive(child, isInactive, false)
  vm.$runHook(isInactive ? 'deactivated' : 'activated')
}

export const activateComponent = (vm: Instance, isDirect = false): void => setInactive(vm, false, isDirect)
export const deactivateComponent = (vm: Instance, isDirect = false): void => setInactive(vm, true, isDirect)
