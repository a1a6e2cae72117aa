/** Renders an instance again when state that its last render read changes. */
import { Reaction } from 'mobx'
import { propagateError } from '../errors'
import { afterFlush, allocateOrder, dequeueJob, enqueueJob, type Job } from '../scheduler'
import { callHook } from './hooks'
import type { Instance, VNode } from './types'

export class RenderWatcher implements Job {
  readonly order = allocateOrder()
  readonly defersCommit = true
  active = true
  // A reaction subscribes only when it ends. With a single one, the first render would miss the writes that children
  // make to their parent while they are created, which happens in the patch.
  private readonly renderReaction = this.createReaction()
  private readonly patchReaction = this.createReaction()

  constructor(readonly vm: Instance) {}

  get(): void {
    let vnode: VNode | undefined
    this.renderReaction.track(() => (vnode = this.vm._render()))
    if (vnode) this.patchReaction.track(() => this.vm._update(vnode))
  }

  update(): void {
    if (this.active) enqueueJob(this)
  }

  run(): void {
    const { vm } = this
    if (vm._isMounted) callHook(vm, 'beforeUpdate')
    // This render includes whatever the hook changed.
    dequeueJob(this)
    if (!this.active) return
    this.get()
    afterFlush(this, () => vm._isMounted && this.active && callHook(vm, 'updated'))
  }

  teardown(): void {
    this.active = false
    this.renderReaction.dispose()
    this.patchReaction.dispose()
    dequeueJob(this)
  }

  private createReaction(): Reaction {
    return new Reaction(
      'render',
      () => this.update(),
      (error) => propagateError(error, this.vm, 'render'),
    )
  }
}
