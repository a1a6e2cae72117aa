/** The rendered tree. Vnodes are replaced on each render; a `RenderNode` lasts as long as its DOM node. */
import type { ReactElement } from 'react'
import type { Table, VNodeDirective } from '../types'
import type { VNode } from '../vnode'

/** `vnode.data.react`: what a vnode keeps of the React element that it was converted from. */
export interface ReactData {
  /** The props that React applies to a DOM element. */
  props?: Table
  /** Renders an opaque vnode: React content that a library can position and decorate, but not look into. */
  render?: (vnode: VNode) => ReactElement
  /** Receives the root element. */
  elementRef?: Listener
  /** Receives the component instance, or else the element. */
  instanceRef?: Listener
  scopeAttributes?: string[]
}

/** The values of a vnode's data, read during the tracked render and written when the element exists. */
export interface ResolvedData {
  staticClass?: string
  dynamicClass?: string
  style?: Table<string>
  attrs?: Table
  domProps?: Table
}

/** The nodes that one instance, or one boundary with compiled code, renders. */
export class View {
  /** An instance has one root; `keep-alive` also retains its inactive ones. */
  nodes: RenderNode[] = []
  root?: RenderNode
  /** The node whose position the next root element takes. */
  replacedElement?: ChildNode
  rerender?: () => void
  /** Creates the instance, if that was deferred until React renders the view. */
  start?: () => void
  unmount?: () => void

  /** `owner` is the instance, or for a boundary the `$parent` of its components. `placeholder` renders the instance. */
  constructor(
    public owner: Untyped,
    readonly placeholder?: RenderNode,
  ) {}
}

let lastKey = 0

export class RenderNode {
  readonly key = ++lastKey
  elm: Untyped = undefined
  reactElement: ReactElement | null = null
  attachRef: Listener | undefined = undefined
  children: RenderNode[] | undefined = undefined
  /** The view of the component that this node stands for. */
  childView: View | undefined = undefined
  /** The ref value of an opaque component. */
  handle: Untyped = undefined
  resolved: ResolvedData = {}
  written: ResolvedData | undefined = undefined
  /** The class and style of the whole placeholder chain, kept on its innermost node. */
  writtenClass: string | undefined = undefined
  writtenStyle: Table<string> | undefined = undefined
  listeners: Map<string, () => void> | undefined = undefined
  /** Undefined until the directives are bound. */
  directives: Map<string, VNodeDirective> | undefined = undefined
  attachedRefs: ReactData | undefined = undefined
  isDestroyed = false

  constructor(
    public vnode: VNode,
    readonly view: View,
    readonly parent?: RenderNode,
  ) {}

  /** The node of the component whose root this node is. Both have the same element. */
  get placeholder(): RenderNode | undefined {
    return this.view.root === this ? this.view.placeholder : undefined
  }

  get innermost(): RenderNode {
    return this.childView?.root?.innermost ?? this
  }
}

export const isOpaque = (vnode: VNode): boolean => Boolean(vnode.data?.react?.render)

/** The view of each instance that has rendered. */
export const viewsByInstance = new WeakMap<object, View>()
