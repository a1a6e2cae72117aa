import { Tree as AntTree, type TreeDataNode } from 'antd'
import type { CSSProperties } from 'react'
import { h } from '../runtime/h'
import { classNames } from '../runtime/markup'
import { Observer } from '../runtime/observer'
import { defineAdapter } from './adapter'
import { renderIcon } from './icons'
import { t } from './locale'
import { TreeModel } from './treeModel'
import type { TreeNode } from './treeNode'

interface Item extends TreeDataNode {
  node: TreeNode
}

function toggleExpanded(tree: TreeModel, node: TreeNode) {
  if (node.isLeaf) return
  if (node.expanded) {
    tree.emit('node-collapse', node.data, node, tree)
    return node.collapse()
  }
  if (tree.props.accordion) node.parent?.childNodes.forEach((sibling) => sibling.collapse())
  node.expand()
  tree.emit('node-expand', node.data, node, tree)
}

function toggleChecked(tree: TreeModel, node: TreeNode) {
  node.setChecked(!node.checked, true)
  tree.$nextTick(() =>
    tree.emit('check', node.data, {
      checkedNodes: tree.getCheckedNodes(),
      checkedKeys: tree.getCheckedKeys(),
      halfCheckedNodes: tree.getHalfCheckedNodes(),
      halfCheckedKeys: tree.getHalfCheckedKeys(),
    }),
  )
}

function handleNodeClick(tree: TreeModel, node: TreeNode) {
  tree.currentNode = node
  tree.emit('current-change', node.data, node)
  if (tree.props.expandOnClickNode) toggleExpanded(tree, node)
  if (tree.props.checkOnClickNode && !node.disabled) toggleChecked(tree, node)
  tree.emit('node-click', node.data, node, tree)
}

function handleDrop(tree: TreeModel, { dragNode, node: target, dropToGap, dropPosition, event }: Untyped) {
  const [draggedNode, dropNode]: TreeNode[] = [dragNode.node, target.node]
  const isAbove = dropPosition < Number(target.pos.split('-').at(-1))
  const dropType = !dropToGap ? 'inner' : isAbove ? 'before' : 'after'
  draggedNode.remove()
  if (dropType === 'inner') dropNode.insertChild(draggedNode.data, undefined, draggedNode)
  else tree.insertBeside(draggedNode.data, dropNode, isAbove ? 0 : 1, draggedNode)
  tree.emit('node-drag-end', draggedNode, dropNode, dropType, event)
  tree.emit('node-drop', draggedNode, dropNode, dropType, event)
  tree.$dragged = undefined
}

function getDragProps(tree: TreeModel) {
  const { allowDrag, allowDrop } = tree.props
  const createDragListener = (name: string) => (info: Untyped) =>
    tree.emit(`node-drag-${name}`, tree.$dragged, info.node.node, info.event)
  return {
    draggable: { icon: false as const, nodeDraggable: (item: Untyped) => !allowDrag || allowDrag(item.node) },
    allowDrop: ({ dragNode, dropNode, dropPosition }: Untyped) =>
      !allowDrop || allowDrop(dragNode.node, dropNode.node, ['prev', 'inner', 'next'][dropPosition + 1]),
    onDragStart: ({ node, event }: Untyped) => tree.emit('node-drag-start', (tree.$dragged = node.node), event),
    onDragEnter: createDragListener('enter'),
    onDragOver: createDragListener('over'),
    onDragLeave: createDragListener('leave'),
    onDragEnd: ({ event }: Untyped) => tree.$dragged && tree.emit('node-drag-end', tree.$dragged, null, 'none', event),
    onDrop: (info: unknown) => handleDrop(tree, info),
  }
}

function renderTitle(tree: TreeModel, node: TreeNode) {
  const scope = { node, data: node.data, store: tree }
  return (
    tree.props.renderContent?.call(tree.$parent, h, scope) ??
    tree.$slot('default', scope) ?? <span className="el-tree-node__label">{node.label}</span>
  )
}

export const Tree = defineAdapter('ElTree', TreeModel, (vm) => {
  const { props } = vm
  const createItems = (parent: TreeNode): Item[] =>
    parent.childNodes
      .filter((node) => node.visible)
      .map((node) => ({
        key: node.id,
        node,
        className: classNames('el-tree-node__content', { 'is-current': node.isCurrent }),
        isLeaf: node.isLeaf,
        disableCheckbox: node.disabled,
        children: createItems(node),
      }))
  const items = createItems(vm.root)
  const nodes = vm.root.getDescendants()
  const getNodeIds = (predicate: (node: TreeNode) => boolean) => nodes.filter(predicate).map((node) => node.id)
  return (
    <div className="el-tree">
      {items.length ? (
        <AntTree<Item>
          {...(props.draggable && getDragProps(vm))}
          treeData={items}
          blockNode
          rootStyle={{ '--ant-tree-indent-size': `${props.indent}px` } as CSSProperties}
          defaultExpandParent={false}
          virtual={false}
          motion={null}
          checkable={Boolean(props.showCheckbox)}
          checkStrictly
          checkedKeys={{
            checked: getNodeIds((node) => node.checked),
            halfChecked: getNodeIds((node) => node.indeterminate),
          }}
          expandedKeys={getNodeIds((node) => node.expanded)}
          selectedKeys={getNodeIds((node) => Boolean(props.highlightCurrent) && node.isCurrent)}
          // With `loadData`, Ant Design respects `isLeaf: false` on an item that has no children yet.
          loadData={props.lazy ? async () => {} : undefined}
          switcherIcon={renderIcon(props.iconClass)}
          titleRender={({ node }) => <Observer>{() => renderTitle(vm, node)}</Observer>}
          onExpand={(_, { node }) => toggleExpanded(vm, node.node)}
          onCheck={(_, { node }) => toggleChecked(vm, node.node)}
          onSelect={(_, { node }) => handleNodeClick(vm, node.node)}
          onRightClick={
            vm.$listeners['node-contextmenu'] &&
            (({ event, node }) => vm.emit('node-contextmenu', event, node.node.data, node.node, vm))
          }
        />
      ) : (
        <div className="el-tree__empty-block">{props.emptyText ?? t('el.tree.emptyText')}</div>
      )}
    </div>
  )
})
