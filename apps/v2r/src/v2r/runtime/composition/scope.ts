/** Effect scopes collect watchers and computed values, so that they can be stopped together. */
import { setupContext } from '../createModel'

/** `model` is the component that was current when `scope` was entered. A component entered later has precedence. */
let entered: { scope: EffectScope; model: unknown } | undefined

export class EffectScope {
  active = true
  readonly cleanups: Listener[] = []
  private readonly outerEntries: (typeof entered)[] = []

  constructor(readonly detached = false) {
    if (!detached) onScopeDispose(() => this.stop())
  }

  run<T>(action: () => T): T | undefined {
    if (!this.active) return undefined
    this.on()
    try {
      return action()
    } finally {
      this.off()
    }
  }

  on(): void {
    this.outerEntries.push(entered)
    entered = { scope: this, model: setupContext.model }
  }

  off(): void {
    entered = this.outerEntries.pop()
  }

  stop(): void {
    this.active = false
    for (const cleanup of this.cleanups.splice(0)) cleanup()
  }
}

export const effectScope = (detached?: boolean) => new EffectScope(detached)

export const getCurrentScope = (): Untyped =>
  entered && entered.model === setupContext.model ? entered.scope : setupContext.model?.$internals

export function onScopeDispose(cleanup: Listener): void {
  getCurrentScope()?.cleanups.push(cleanup)
}
