/** The activation state of one `KeepAlive` entry, shared with the models and router views inside it. */
import { observable } from 'mobx'
import { createContext } from 'react'

export class KeepAliveScope {
  /** The outermost models in this scope. */
  readonly models = new Set<Untyped>()
  readonly hidden = observable.box(false)

  constructor(private readonly outerScope?: KeepAliveScope) {}

  get isInactive(): boolean {
    return this.hidden.get() || Boolean(this.outerScope?.isInactive)
  }

  addModel(model: Untyped): void {
    model.$internals.keepAliveScope = this
    if (model.$parent?.$internals.keepAliveScope !== this) this.models.add(model)
  }

  /** Runs `activated` or `deactivated` on each model whose activation state changed, children first. */
  runActivationHooks(): void {
    const updateModel = (model: Untyped) => {
      const internals = model.$internals
      const isActive = !(internals.keepAliveScope ?? this).isInactive
      if (internals.destroyed || internals.active === isActive) return
      internals.active = isActive
      model.$children.forEach(updateModel)
      model.$runHook(isActive ? 'activated' : 'deactivated')
    }
    this.models.forEach(updateModel)
  }
}

export const KeepAliveContext = createContext<KeepAliveScope | undefined>(undefined)
