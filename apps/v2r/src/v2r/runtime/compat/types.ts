/**
 * The data model of Vue 2's component API: vnodes, instances and constructors, which refer to each other. Members keep
 * Vue's names, because published libraries read them.
 */

export type Table<T = Untyped> = Record<string, T>
export type ComponentOptions = Table
export type ScopedSlot = (scope?: Untyped) => VNode[] | undefined

export interface VNodeDirective {
  name: string
  rawName?: string
  value?: Untyped
  oldValue?: Untyped
  arg?: string
  oldArg?: string
  modifiers?: Table<boolean>
  def?: Table
}

/** The second argument of `createElement`. Libraries and the renderer add members of their own. */
export interface VNodeData extends Table {
  key?: PropertyKey
  slot?: string
  ref?: Untyped
  refInFor?: boolean
  staticClass?: string
  attrs?: Table
  props?: Table
  domProps?: Table
  /** DOM listeners. On a component's vnode these are its `nativeOn` listeners. */
  on?: Table
  nativeOn?: Table
  hook?: Table
  directives?: VNodeDirective[]
  scopedSlots?: Table
  keepAlive?: boolean
}

export interface VNodeComponentOptions {
  Ctor: ComponentConstructor
  propsData?: Table
  listeners?: Table
  children?: VNode[]
  tag?: string
}

export interface ComponentConstructor extends Table {
  new (options?: ComponentOptions): Instance
  cid: number
  options: ComponentOptions
}

/** A component instance. The index signature admits its props, state and methods, and the members of plug-ins. */
export interface Instance extends Table {
  $options: ComponentOptions
  $el: Untyped
  /** An instance, or the model of a compiled component. */
  $parent: Untyped
  $children: Untyped[]
  $refs: Table
  /** The component's vnode in its parent's tree. */
  $vnode: VNode | undefined
  /** The root of the component's own tree. */
  _vnode: VNode | null
  _uid: number
  _isMounted: boolean
  _isBeingDestroyed: boolean
  _isDestroyed: boolean
}

/** A virtual node. It is mutable, because libraries inspect, edit and clone vnodes. */
export class VNode {
  tag: string | undefined
  data: VNodeData | undefined
  children: VNode[] | undefined
  text: string | undefined
  elm: Untyped
  /** The instance whose render function created the vnode. */
  context: Instance | undefined
  componentOptions: VNodeComponentOptions | undefined
  asyncFactory: Untyped
  key: PropertyKey | undefined
  /** `svg` or `math`. */
  ns: string | undefined = undefined
  componentInstance: Instance | undefined = undefined
  /** On the root of a component's tree: the component's own vnode. */
  parent: VNode | undefined = undefined
  /** On the output of a functional component: the owner, options and scope id of that component. */
  fnContext: Instance | undefined = undefined
  fnOptions: ComponentOptions | undefined = undefined
  fnScopeId: string | undefined = undefined
  asyncMeta: Untyped = undefined
  isStatic = false
  isOnce = false
  isCloned = false
  isComment = false
  isRootInsert = true

  /** Libraries call this as `new vnode.constructor(...)`, so the parameter order is Vue's. */
  constructor(
    tag?: string,
    data?: VNodeData,
    children?: VNode[],
    text?: string,
    elm?: Untyped,
    context?: Instance,
    componentOptions?: VNodeComponentOptions,
    asyncFactory?: Untyped,
  ) {
    this.tag = tag
    this.data = data
    this.children = children
    this.text = text
    this.elm = elm
    this.context = context
    this.componentOptions = componentOptions
    this.asyncFactory = asyncFactory
    this.key = data?.key
  }

  get child(): Instance | undefined {
    return this.componentInstance
  }

  /** Vnodes that are stored in reactive state are not observed. */
  get __v_skip(): boolean {
    return true
  }
}
