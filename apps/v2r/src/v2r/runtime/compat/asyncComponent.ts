/** Components that are given as a factory, and load on their first render. */
import { isPromise } from '../errors'
import { Vue } from './constructor'
import { foreignComponents } from './foreign'
import type { Instance, Table } from './types'

const DEFAULT_DELAY_MS = 200

/** The instance whose render function is running. It renders again when a factory that it used settles. */
export const renderingInstance: { current?: Instance } = {}

function toConstructor(result: Untyped): Untyped {
  const isModule = result?.__esModule || result?.[Symbol.toStringTag] === 'Module'
  const component = isModule ? result.default : result
  const isOptions = typeof component === 'object' && component && !foreignComponents.isComponent(component)
  return isOptions ? Vue.extend(component) : component
}

/** Calls `factory`, and records its progress in the properties of `factory` that Vue uses. */
function loadComponent(factory: Untyped): void {
  let isSynchronous = true
  let isSettled = false
  const timers: ReturnType<typeof setTimeout>[] = []
  const renderOwners = () => isSynchronous || factory.owners.forEach((owner: Instance) => owner.$forceUpdate())
  const finishLoading = () => {
    timers.forEach(clearTimeout)
    renderOwners()
    factory.owners.clear()
  }
  const resolve = (result: unknown) => {
    if (isSettled) return
    isSettled = true
    factory.resolved = toConstructor(result)
    finishLoading()
  }
  const reject = () => {
    if (!factory.errorComp || factory.resolved) return
    factory.error = true
    finishLoading()
  }
  const showLoading = () => {
    factory.loading = true
    renderOwners()
  }
  const result = factory(resolve, reject)
  if (isPromise(result)) result.then(resolve, reject)
  else if (isPromise(result?.component)) {
    const { component, error, loading, delay = DEFAULT_DELAY_MS, timeout } = result
    component.then(resolve, reject)
    factory.errorComp = toConstructor(error)
    factory.loadingComp = toConstructor(loading)
    if (loading && delay === 0) showLoading()
    else if (loading) timers.push(setTimeout(showLoading, delay))
    if (timeout != null) timers.push(setTimeout(reject, timeout))
  }
  isSynchronous = false
}

/** Returns the component that `factory` currently stands for: the loaded one, its error or loading state, or none. */
export function resolveAsyncComponent(factory: Untyped, context: Untyped): Untyped {
  if (!factory.owners) {
    factory.owners = new Set()
    loadComponent(factory)
  }
  if (factory.error) return factory.errorComp
  if (factory.resolved) return factory.resolved
  const owner = renderingInstance.current ?? context
  if (owner && !factory.owners.has(owner)) {
    factory.owners.add(owner)
    owner.$on('hook:destroyed', () => factory.owners.delete(owner))
  }
  return factory.loading ? factory.loadingComp : undefined
}

/** Converts Vue 3's form of an async component to a factory. */
export function defineAsyncComponent(source: Listener | Table): Listener {
  const options: Table = typeof source === 'function' ? { loader: source } : source
  const { loader, loadingComponent: loading, errorComponent: error, delay, timeout, onError } = options
  let pendingLoad: Promise<unknown> | undefined
  const load = async (attemptCount: number): Promise<unknown> => {
    try {
      return await loader()
    } catch (cause) {
      const failure = cause instanceof Error ? cause : new Error(String(cause))
      if (!onError) throw failure
      return new Promise((resolve, reject) => {
        const retry = () => resolve(load(attemptCount + 1))
        onError(failure, retry, () => reject(failure), attemptCount)
      })
    }
  }
  return () => ({ component: (pendingLoad ??= load(1)), loading, error, delay, timeout })
}
