// Ant Design takes columns, options and steps as arrays, while apps declare them as children, often inside loops and
// their own components. So these parts are rendered into a detached container, and each registers with its host.
import type { ReactNode } from 'react'
import { createPortal } from 'react-dom'
import { propagateError } from '../runtime/errors'
import { Model } from '../runtime/model'
import { Observer } from '../runtime/observer'
import { markRaw, observeField } from '../runtime/reactive'
import { isScopeAttribute } from '../runtime/root'
import { afterCommit } from '../runtime/scheduler'

export class PartRegistry<P extends Model<Untyped> = Untyped> {
  /** In template order. */
  all: P[] = []
  private readonly detachedContainer = document.createElement('div')
  private isSortScheduled = false

  /** If `reorders` is false, the order is updated only when a part is added. */
  constructor(private readonly reorders = true) {
    observeField(markRaw(this), 'all')
  }

  addPart(part: P) {
    this.all.push(part)
    this.scheduleSort(true)
  }

  removePart(part: P) {
    this.all = this.all.filter((other) => other !== part)
  }

  scheduleSort(force = false) {
    if (this.isSortScheduled || !(force || this.reorders)) return
    this.isSortScheduled = true
    afterCommit(() => {
      this.isSortScheduled = false
      const isAfter = (a: P, b: P) => a.$el?.compareDocumentPosition(b.$el ?? a.$el) & Node.DOCUMENT_POSITION_PRECEDING
      const sorted = [...this.all].sort((a, b) => (isAfter(a, b) ? 1 : -1))
      if (sorted.some((part, index) => part !== this.all[index])) this.all = sorted
    })
  }

  /** `renderView` runs after `children`, so it reads their new props in the same render. */
  renderHost(children: ReactNode, renderView: () => ReactNode) {
    this.scheduleSort()
    return (
      <>
        {createPortal(children, this.detachedContainer)}
        <Observer>{renderView}</Observer>
      </>
    )
  }
}

/** A child that its host renders. `static host` is the key under which the host provides its `PartRegistry`. */
export class PartModel<Props> extends Model<Props> {
  get siblings(): PartRegistry | undefined {
    return this.$inject((this.constructor as Untyped).host)
  }

  created() {
    this.siblings?.addPart(this)
  }

  updated() {
    this.siblings?.scheduleSort()
  }

  beforeDestroy() {
    this.siblings?.removePart(this)
  }

  renderContent(name = 'default', scope?: unknown): ReactNode {
    this.$internals.passedPropsAtom.reportObserved()
    try {
      return this.$slot(name, scope)
    } catch (error) {
      // A part that is about to unmount is rendered once more, when its `v-if` no longer guards the content.
      afterCommit(() => this.$internals.destroyed || propagateError(error, this, 'render'))
    }
  }

  /** Returns the class, style and scope attributes of the part's tag, for the element that the host renders. */
  getRootProps() {
    this.$internals.passedPropsAtom.reportObserved()
    const isRootProp = ([name]: [string, unknown]) => name === 'className' || name === 'style' || isScopeAttribute(name)
    return Object.fromEntries(Object.entries(this.$undeclared).filter(isRootProp))
  }

  /** Dispatches a click to the native listeners on the part's tag. */
  forwardClick() {
    this.$el?.click?.()
  }
}

export const renderMarker = () => <div />
