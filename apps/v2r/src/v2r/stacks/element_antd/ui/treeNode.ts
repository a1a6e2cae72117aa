import { makeReactive, set } from '../runtime/reactive'
import { isSameValue } from './adapter'

/** The members of `TreeModel` that a node uses. */
interface TreeStore {
  readonly props: {
    nodeKey?: string
    lazy: boolean
    defaultExpandAll: boolean
    checkStrictly: boolean
    props?: Untyped
    load?: Listener
  }
  readonly currentNode: TreeNode | null
  applyDefaults(nodes: TreeNode[]): void
}

let lastNodeId = 0

/** One item of the tree's data, with its state. The app's slots and handlers receive these objects. */
export class TreeNode {
  id = ++lastNodeId
  level: number
  childNodes: TreeNode[] = []
  checked = false
  indeterminate = false
  expanded = false
  visible = true
  loaded = false
  loading = false
  declare wasOpened?: boolean
  /** The value of `checked` in the last `check-change` event. */
  declare lastEmittedChecked?: boolean

  constructor(
    public store: TreeStore,
    public data: Untyped,
    public parent: TreeNode | null,
  ) {
    this.level = parent ? parent.level + 1 : 0
    this.expanded = !store.props.lazy && Boolean(store.props.defaultExpandAll)
    makeReactive(this)
    if (!store.props.lazy) this.syncChildren()
  }

  /** The tree's `props` option maps `field` to a key of the data, or to a function. */
  private readField(field: string): Untyped {
    const source = this.store.props.props?.[field] ?? field
    return typeof source === 'function' ? source(this.data, this) : this.data?.[source]
  }

  get key() {
    return this.store.props.nodeKey ? this.data?.[this.store.props.nodeKey] : null
  }

  get label() {
    return this.readField('label')
  }

  get disabled() {
    return Boolean(this.readField('disabled'))
  }

  get isCurrent() {
    return this.store.currentNode === this
  }

  get isLeaf(): boolean {
    if (!this.store.props.lazy || this.loaded) return this.childNodes.length === 0
    return this.store.props.props?.isLeaf !== undefined && this.readField('isLeaf') === true
  }

  get nextSibling(): TreeNode | null {
    return this.parent?.childNodes[this.parent.childNodes.indexOf(this) + 1] ?? null
  }

  get previousSibling(): TreeNode | null {
    return this.parent?.childNodes[this.parent.childNodes.indexOf(this) - 1] ?? null
  }

  getDescendants(): TreeNode[] {
    return this.childNodes.flatMap((child) => [child, ...child.getDescendants()])
  }

  getChildData(): Untyped[] {
    return (this.parent ? this.readField('children') : this.data) || []
  }

  /** Reconciles `childNodes` with the data. Existing items keep their nodes. */
  syncChildren() {
    const nodesByData = new Map(this.childNodes.map((child) => [child.data, child]))
    const nodes = this.getChildData().map((item) => {
      nodesByData.get(item)?.syncChildren()
      return nodesByData.get(item) ?? new TreeNode(this.store, item, this)
    })
    if (!isSameValue(nodes, this.childNodes)) this.childNodes = nodes
  }

  insertChild(item: Untyped, index = this.childNodes.length, node = new TreeNode(this.store, item, this)) {
    node.setParent(this)
    this.childNodes.splice(index, 0, node)
    if (this.store.props.lazy) return
    if (this.parent && !this.readField('children')) set(this.data, this.store.props.props?.children ?? 'children', [])
    if (!this.getChildData().includes(item)) this.getChildData().splice(index, 0, item)
  }

  private setParent(parent: TreeNode) {
    Object.assign(this, { parent, level: parent.level + 1 })
    this.childNodes.forEach((child) => child.setParent(this))
  }

  remove() {
    const { parent } = this
    if (!parent) return
    parent.childNodes = parent.childNodes.filter((child) => child !== this)
    if (parent.getChildData().includes(this.data))
      parent.getChildData().splice(parent.getChildData().indexOf(this.data), 1)
  }

  loadData(done?: Listener) {
    const { lazy, load } = this.store.props
    if (!lazy || !load || this.loaded || this.loading) return done?.()
    this.loading = true
    load(this, (items: Untyped[]) => {
      this.childNodes = items.map((item) => new TreeNode(this.store, item, this))
      Object.assign(this, { loaded: true, loading: false })
      if (this.checked) this.setChecked(true, true)
      this.store.applyDefaults(this.childNodes)
      done?.()
    })
  }

  expand(done?: Listener | null, withParents = false) {
    this.loadData(() => {
      for (let node = withParents ? this.parent : null; node; node = node.parent) node.expanded = true
      this.expanded = true
      done?.()
    })
  }

  collapse() {
    this.expanded = false
  }

  setChecked(checked: boolean, deep = false) {
    const cascades = !this.store.props.checkStrictly
    if (cascades && deep) {
      // If only disabled items remain unchecked, checking again unchecks the branch.
      const enabledLeaves = this.getDescendants().filter((node) => node.isLeaf && !node.disabled)
      this.propagateDown(
        checked && !(this.indeterminate && enabledLeaves.length > 0 && enabledLeaves.every((node) => node.checked)),
      )
    } else Object.assign(this, { checked, indeterminate: false })
    for (let node = cascades ? this.parent : null; node?.parent; node = node.parent) node.updateFromChildren()
  }

  private propagateDown(checked: boolean) {
    Object.assign(this, { checked, indeterminate: false })
    for (const child of this.childNodes) if (!child.disabled || !child.isLeaf) child.propagateDown(checked)
    if (this.childNodes.length) this.updateFromChildren()
  }

  private updateFromChildren() {
    this.checked = this.childNodes.every((child) => child.checked)
    this.indeterminate = !this.checked && this.childNodes.some((child) => child.checked || child.indeterminate)
  }
}
