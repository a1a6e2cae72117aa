/** Cached values that are evaluated only when they are read, and whose getters may write state. */
import { _getGlobalState, computed, createAtom, untracked, type IAtom, type IComputedValue } from 'mobx'

export interface Scope {
  cleanups: Listener[]
  destroyed?: boolean
}

const mobxState = _getGlobalState()
/** The innermost evaluation in progress, and the computed values that its getter has read. */
let evaluation: { probe: unknown; sources: Set<Computed> } | undefined

/**
 * A plain MobX computed value is invalidated by its own writes, so one that sorts its input in place never settles.
 * Here each evaluation runs in a new MobX computed value, the probe, which subscribes only when the getter has
 * returned. The probe is true until a dependency changes. The public members are those of Vue's lazy watcher.
 */
export class Computed<T = Untyped> {
  value!: T
  active = true
  private failure?: { error: unknown }
  private probe?: IComputedValue<boolean>
  private invalidation?: IAtom

  constructor(
    public getter: (owner: Untyped) => T,
    readonly vm?: Untyped,
  ) {}

  get dirty(): boolean {
    return !untracked(() => this.probe?.get())
  }

  set dirty(isDirty: boolean) {
    if (isDirty) this.update()
  }

  get(): T {
    if (!this.active) return this.probe && !this.failure ? this.value : this.getter.call(this.vm, this.vm)
    const previousProbe = this.probe
    if (evaluation && mobxState.trackingDerivation === evaluation.probe) {
      evaluation.sources.add(this)
      untracked(() => this.depend())
    } else this.depend()
    if (!this.failure) return this.value
    if (this.probe !== previousProbe) throw this.failure.error
    // The cause of the error may be outside reactive state, such as a ref that is not attached yet.
    return this.getter.call(this.vm, this.vm)
  }

  /** Evaluates the getter if it is dirty, and subscribes the caller to its dependencies. */
  depend(): void {
    if (this.probe?.get()) return
    let isEvaluated = false
    const checkFreshness = () => {
      // After `teardown` the probe stays true, so that readers are not notified.
      if (isEvaluated) return !this.active
      isEvaluated = true
      this.runGetter()
      return true
    }
    this.probe = computed(checkFreshness, { keepAlive: true })
    this.probe.get()
  }

  evaluate(): void {
    untracked(() => this.depend())
  }

  update(): void {
    this.invalidation?.reportChanged()
  }

  run(): void {
    this.update()
    this.evaluate()
  }

  /** Unsubscribes, because the dependencies would otherwise retain this value and its owner. */
  teardown(): void {
    if (this.probe && this.dirty) this.probe = undefined
    this.active = false
    if (!this.probe) return
    this.update()
    untracked(() => this.probe?.get())
  }

  private runGetter(): void {
    const outerEvaluation = evaluation
    const sources = new Set<Computed>()
    evaluation = { probe: this.probe, sources }
    ;(this.invalidation ??= createAtom('computed')).reportObserved()
    try {
      this.value = this.getter.call(this.vm, this.vm)
      this.failure = undefined
    } catch (error) {
      this.failure = { error }
    }
    evaluation = outerEvaluation
    // The getter may have invalidated a computed value after reading it, so these are subscribed to last.
    for (const source of sources) source.depend()
  }
}

/** Returns a computed value that unsubscribes when `scope` is disposed. */
export function createComputed<T>(compute: () => T, scope?: Scope): Computed<T> {
  const value = new Computed(compute)
  if (scope?.destroyed) value.teardown()
  else scope?.cleanups.push(() => value.teardown())
  return value
}
