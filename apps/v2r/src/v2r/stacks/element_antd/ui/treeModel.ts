import { Model } from '../runtime/model'
import { emptyArray, optionalAny, optionalFunction, optionalString } from './adapter'
import { TreeNode } from './treeNode'

const props = {
  data: emptyArray,
  emptyText: optionalString,
  nodeKey: optionalString,
  checkStrictly: false,
  defaultExpandAll: false,
  expandOnClickNode: true,
  checkOnClickNode: false,
  autoExpandParent: true,
  defaultCheckedKeys: optionalAny,
  defaultExpandedKeys: optionalAny,
  currentNodeKey: optionalAny,
  renderContent: optionalFunction,
  showCheckbox: false,
  draggable: false,
  allowDrag: optionalFunction,
  allowDrop: optionalFunction,
  props: optionalAny,
  lazy: false,
  highlightCurrent: false,
  load: optionalFunction,
  filterNodeMethod: optionalFunction,
  accordion: false,
  indent: 18,
  iconClass: optionalString,
}

export class TreeModel extends Model<typeof props> {
  static props = props
  root = new TreeNode(this, this.props.data, null)
  currentNode: TreeNode | null = null
  /** Reapplied to data that loads later, so keys may be checked before their nodes exist. */
  requestedCheckedKeys: unknown[] = this.props.defaultCheckedKeys ?? []

  created() {
    this.applyDefaults(this.root.getDescendants())
    this.root.loadData()
  }

  watch() {
    this.$watch(
      () => this.props.lazy || [this.props.data, this.root.getDescendants().map((node) => node.getChildData())],
      this.syncData,
    )
    this.$watch('defaultCheckedKeys', (keys: unknown[]) => {
      this.requestedCheckedKeys = keys ?? []
      this.filterByKeys(this.root.getDescendants(), keys).forEach((node) => node.setChecked(true, true))
    })
    this.$watch('defaultExpandedKeys', () => this.expandDefaults(this.root.getDescendants()))
    this.$watch(this.getCheckStates, this.emitCheckChanges)
  }

  get store() {
    return this
  }

  get nodesMap(): Record<string, TreeNode> {
    return Object.fromEntries(this.root.getDescendants().map((node) => [node.key, node]))
  }

  _getAllNodes() {
    return this.root.getDescendants()
  }

  syncData() {
    if (this.props.lazy) return
    const { root } = this
    if (root.data !== this.props.data) Object.assign(root, { data: this.props.data, childNodes: [] })
    const existingNodes = new Set(root.getDescendants())
    root.syncChildren()
    this.applyDefaults(root.getDescendants().filter((node) => !existingNodes.has(node)))
  }

  filterByKeys(nodes: TreeNode[], keys?: unknown[]) {
    const keySet = new Set(keys?.map(String))
    return nodes.filter((node) => keySet.has(String(node.key)))
  }

  applyDefaults(nodes: TreeNode[]) {
    this.filterByKeys(nodes, this.requestedCheckedKeys).forEach((node) => node.setChecked(true, true))
    this.expandDefaults(nodes)
    if (this.props.currentNodeKey != null)
      this.currentNode = this.filterByKeys(nodes, [this.props.currentNodeKey])[0] ?? this.currentNode
  }

  expandDefaults(nodes: TreeNode[]) {
    this.filterByKeys(nodes, this.props.defaultExpandedKeys).forEach((node) =>
      node.expand(null, this.props.autoExpandParent),
    )
  }

  /** Only nodes that have been rendered emit `check-change`. */
  getCheckStates() {
    const states = new Map<TreeNode, boolean[]>()
    const visitNode = (node: TreeNode) => {
      states.set(node, [node.checked, node.indeterminate])
      node.wasOpened ||= node.expanded
      if (node.wasOpened) node.childNodes.forEach(visitNode)
    }
    this.root.childNodes.forEach(visitNode)
    return states
  }

  emitCheckChanges(states: Map<TreeNode, boolean[]>, previousStates: Map<TreeNode, boolean[]>) {
    for (const [node, state] of states) {
      if (
        !previousStates.has(node) ||
        String(previousStates.get(node)) === String(state) ||
        node.lastEmittedChecked === node.checked
      )
        continue
      node.lastEmittedChecked = node.checked
      this.emit('check-change', node.data, ...state)
    }
  }

  getNode(keyOrData: Untyped): TreeNode | null {
    if (keyOrData instanceof TreeNode) return keyOrData
    if (typeof keyOrData !== 'object' || !keyOrData) return this.nodesMap[keyOrData] ?? null
    const { nodeKey } = this.props
    return (
      (nodeKey
        ? this.nodesMap[keyOrData[nodeKey]]
        : this.root.getDescendants().find((node) => node.data === keyOrData)) ?? null
    )
  }

  filter(value: unknown) {
    const visitNode = (node: TreeNode) => {
      const matches = Boolean(this.props.filterNodeMethod!(value, node.data, node))
      node.childNodes.forEach(visitNode)
      node.visible = matches || node.childNodes.some((child) => child.visible)
      if (value && node.visible && !node.isLeaf && !this.props.lazy) node.expand()
    }
    this.root.childNodes.forEach(visitNode)
  }

  getCheckedNodes(leafOnly = false, withHalfChecked = false) {
    const isIncluded = (node: TreeNode) =>
      (node.checked || (withHalfChecked && node.indeterminate)) && (!leafOnly || node.isLeaf)
    return this.root
      .getDescendants()
      .filter(isIncluded)
      .map((node) => node.data)
  }

  getHalfCheckedNodes() {
    return this.root
      .getDescendants()
      .filter((node) => node.indeterminate)
      .map((node) => node.data)
  }

  getKeys(items: Untyped[]) {
    return items.map((item) => item?.[this.props.nodeKey!])
  }

  getCheckedKeys(leafOnly = false) {
    return this.getKeys(this.getCheckedNodes(leafOnly))
  }

  getHalfCheckedKeys() {
    return this.getKeys(this.getHalfCheckedNodes())
  }

  checkOnly(keys: unknown[], leafOnly: boolean) {
    const nodes = this.root.getDescendants()
    for (const node of nodes) Object.assign(node, { checked: false, indeterminate: false })
    for (const node of this.filterByKeys(nodes, keys)) {
      node.setChecked(true, true)
      if (leafOnly && !node.isLeaf)
        [node, ...node.getDescendants()].forEach((descendant) => descendant.isLeaf || descendant.setChecked(false))
    }
  }

  setCheckedKeys(keys: unknown[], leafOnly = false) {
    this.requestedCheckedKeys = keys
    this.checkOnly(keys, leafOnly)
  }

  setCheckedNodes(items: unknown[], leafOnly = false) {
    this.checkOnly(this.getKeys(items), leafOnly)
  }

  setChecked(keyOrData: unknown, checked: unknown, deep = false) {
    this.getNode(keyOrData)?.setChecked(Boolean(checked), deep)
  }

  getCurrentNode() {
    return this.currentNode?.data ?? null
  }

  getCurrentKey() {
    return this.currentNode?.key ?? null
  }

  setCurrentNode(item: unknown) {
    this.currentNode = this.getNode(item)
  }

  setCurrentKey(key: unknown) {
    this.currentNode = key == null ? null : (this.getNode(key) ?? this.currentNode)
  }

  remove(keyOrData: unknown) {
    this.getNode(keyOrData)?.remove()
  }

  append(item: unknown, parent?: unknown) {
    ;(parent ? this.getNode(parent) : this.root)?.insertChild(item)
  }

  insertBeside(item: unknown, keyOrData: unknown, offset: number, node?: TreeNode) {
    const sibling = this.getNode(keyOrData)
    sibling?.parent?.insertChild(item, sibling.parent.childNodes.indexOf(sibling) + offset, node)
  }

  insertBefore(item: unknown, sibling: unknown) {
    this.insertBeside(item, sibling, 0)
  }

  insertAfter(item: unknown, sibling: unknown) {
    this.insertBeside(item, sibling, 1)
  }

  updateKeyChildren(key: unknown, items: unknown[]) {
    const node = this.getNode(key)
    const added = [...items]
    node?.childNodes.forEach((child) => child.remove())
    added.forEach((item) => node?.insertChild(item))
  }
}
