import { Reaction, untracked } from 'mobx'
import { callWithErrorHandling, propagateError } from './errors'
import { trackDeep } from './reactive'
import { allocateOrder, dequeueJob, enqueueJob, syncWatchers, type Job } from './scheduler'

export { createComputed } from './computed'

export interface WatchOptions {
  deep?: boolean
  immediate?: boolean
  /** `sync` runs on each write, and `post` after the DOM is updated. */
  flush?: string
  sync?: boolean
}

export type WatchHandler = Listener | string | (WatchOptions & { handler: Listener | string })

const POST_ORDER_OFFSET = 2 ** 40

/**
 * Calls `cb`, at most once per tick, when `getter` returns a new value or an object that may have been mutated. The
 * public members have Vue's names, because libraries reach them through `_watchers`.
 */
export class Watcher implements Job {
  readonly order: number
  readonly owner: Untyped
  readonly sync: boolean
  value: unknown
  active = true
  private readonly reaction: Reaction

  /** `expression` is the watched path, and names the watcher in error reports. */
  constructor(
    public getter: Listener,
    public cb: Listener,
    readonly options: WatchOptions = {},
    readonly vm?: Untyped,
    readonly expression = '',
  ) {
    const isPost = options.flush === 'post'
    this.order = allocateOrder() + (isPost ? POST_ORDER_OFFSET : 0)
    // A watcher created after the first render is ordered after the render job, which must not wait for it.
    this.owner = isPost || !vm?.$internals || vm.$internals.mounted ? undefined : vm
    this.sync = Boolean(options.sync) || options.flush === 'sync'
    this.reaction = new Reaction(
      'watcher',
      () => this.update(),
      (error) => propagateError(error, vm, `getter for watcher "${expression}"`),
    )
    if (this.sync) syncWatchers.count++
    vm?._watchers?.push(this)
    this.get()
    if (options.immediate) this.invokeCallback('immediate watcher', [this.value])
  }

  get(): unknown {
    this.reaction.track(() => {
      this.value = this.getter.call(this.vm, this.vm)
      if (this.options.deep) trackDeep(this.value)
    })
    return this.value
  }

  update(): void {
    if (this.sync) this.run()
    else enqueueJob(this)
  }

  run(): void {
    if (!this.active) return
    const oldValue = this.value
    const value = this.get()
    if (value !== oldValue || (typeof value === 'object' && value) || this.options.deep)
      this.invokeCallback('watcher', [value, oldValue])
  }

  teardown(): void {
    if (!this.active) return
    this.active = false
    if (this.sync) syncWatchers.count--
    this.reaction.dispose()
    dequeueJob(this)
    if (this.vm?._watchers) this.vm._watchers = this.vm._watchers.filter((other: unknown) => other !== this)
  }

  private invokeCallback(kind: string, args: unknown[]): void {
    untracked(() => callWithErrorHandling(this.cb, this.vm, `callback for ${kind} "${this.expression}"`, args))
  }
}

/** Starts a `Watcher`, and returns a function that stops it. */
export function createWatcher(...args: ConstructorParameters<typeof Watcher>): () => void {
  const watcher = new Watcher(...args)
  return () => watcher.teardown()
}

/** Implements `owner.$watch`: `source` is a getter or a dotted path, and `handler` may be the name of a method. */
export function watchMember(
  owner: Untyped,
  source: string | Listener,
  handler: WatchHandler,
  options?: WatchOptions,
): () => void {
  if (typeof handler === 'object') return watchMember(owner, source, handler.handler, handler)
  const path = typeof source === 'string' ? source.split('.') : []
  const getValue = typeof source === 'function' ? source : () => path.reduce((object, key) => object?.[key], owner)
  const callback = typeof handler === 'string' ? owner[handler] : handler
  const stop = createWatcher(getValue, callback, options, owner, path.join('.'))
  owner.$internals.cleanups.push(stop)
  return stop
}
