/** A store plug-in that saves the state after each mutation, and restores it on startup. */
import { isPlainObject } from '../../runtime/reactive'

function mergeState(initial: Untyped, saved: Untyped, mergeArrays?: Listener): unknown {
  if (Array.isArray(initial) && Array.isArray(saved)) return mergeArrays ? mergeArrays(initial, saved) : saved
  if (!isPlainObject(initial) || !isPlainObject(saved)) return saved
  const changes = Object.keys(saved).map((key) => [key, mergeState(initial[key], saved[key], mergeArrays)])
  return { ...initial, ...Object.fromEntries(changes) }
}

function pickPaths(state: Untyped, paths?: string[]): unknown {
  if (!paths) return state
  const pickPath = (keys: string[], from: Untyped): unknown =>
    keys.length ? { [keys[0]]: pickPath(keys.slice(1), from?.[keys[0]]) } : from
  return paths.reduce<unknown>((picked, path) => mergeState(picked, pickPath(path.split('.'), state)), {})
}

function readState(key: string, storage: Untyped): unknown {
  const saved = storage.getItem(key)
  try {
    return typeof saved === 'string' ? JSON.parse(saved) : saved
  } catch {
    return undefined
  }
}

export default function createPersistedState(options: Untyped = {}): (store: Untyped) => void {
  const {
    key = 'vuex',
    storage = localStorage,
    getState = readState,
    reducer = pickPaths,
    filter = () => true,
  } = options
  const { setState = (name: string, state: unknown) => storage.setItem(name, JSON.stringify(state)) } = options
  const fetchedEarly = options.fetchBeforeUse && getState(key, storage)
  return (store) => {
    const saved = options.fetchBeforeUse ? fetchedEarly : getState(key, storage)
    if (saved && typeof saved === 'object') {
      store.replaceState(options.overwrite ? saved : mergeState(store.state, saved, options.arrayMerger))
      options.rehydrated?.(store)
    }
    const subscribe = options.subscriber?.(store) ?? store.subscribe.bind(store)
    subscribe((mutation: unknown, state: unknown) => {
      if (filter(mutation)) setState(key, reducer(state, options.paths), storage)
    })
  }
}
