import { Cascader as AntCascader, Checkbox, Radio, Select } from 'antd'
import type { MouseEvent } from 'react'
import { classNames } from '../runtime/markup'
import { Observer } from '../runtime/observer'
import {
  defineAdapter,
  emptyArray,
  FieldModel,
  fieldProps,
  getBlockClasses,
  isSameValue,
  optionalAny,
  optionalFunction,
  optionalString,
  popupBoundaryProps,
} from './adapter'
import { t } from './locale'
import { isBefore } from './release'
import { getSelectBoxProps, renderValue } from './selectBox'

const props = {
  ...fieldProps,
  value: optionalAny,
  options: emptyArray,
  props: optionalAny,
  placeholder: optionalString,
  clearable: false,
  filterable: false,
  filterMethod: optionalFunction,
  separator: ' / ',
  showAllLevels: true,
  collapseTags: false,
  popperClass: optionalString,
  changeOnSelect: false,
  expandTrigger: optionalString,
}

/** Both Ant Design's option and the node that the app's callbacks receive. */
interface CascaderNode {
  value: Untyped
  label: Untyped
  data: Untyped
  level: number
  parent?: CascaderNode
  path: Untyped[]
  pathLabels: Untyped[]
  text: string
  /** The node cannot be selected. With `hasNodeControls` it can still be expanded, so `disabled` is false. */
  isUnselectable: boolean
  disabled: boolean
  isLeaf: boolean
  children?: CascaderNode[]
}

const flattenTree = (nodes: CascaderNode[] = []): CascaderNode[] =>
  nodes.flatMap((node) => [node, ...flattenTree(node.children)])

class CascaderModel extends FieldModel<typeof props> {
  static props = props
  checkedValue: Untyped = this.props.value
  dropDownVisible = false
  query = ''
  /** With `hasNodeControls` and `multiple`: the path that is expanded when the dropdown first opens. */
  firstPath?: Untyped[] = undefined
  /** The items from `lazyLoad`, keyed by their parent's path. */
  loadedItems = new Map<string, Untyped[]>()

  created() {
    if (this.config.lazy && !this.props.options?.length) this.loadChildren()
  }

  watch() {
    this.$watch('value', (value: unknown) => (this.checkedValue = value))
    this.$watch('dropDownVisible', (visible: boolean) => {
      this.query = ''
      this.firstPath ??= this.displayedPaths[0]?.slice(0, -1) ?? []
      this.emit('visible-change', visible)
    })
  }

  get config() {
    const { changeOnSelect: checkStrictly, expandTrigger } = this.props
    const names = { value: 'value', label: 'label', children: 'children', disabled: 'disabled', leaf: 'leaf' }
    return { ...names, emitPath: true, checkStrictly, expandTrigger, ...this.props.props }
  }

  /** Each node has a radio or checkbox that selects it. A click on the label only expands the node. */
  get hasNodeControls(): boolean {
    return Boolean(this.config.checkStrictly) && !isBefore('2.9.0')
  }

  get nodes(): CascaderNode[] {
    return this.createNodes(this.loadedItems.get('') ?? this.props.options ?? [])
  }

  createNodes(items: Untyped[], parent?: CascaderNode): CascaderNode[] {
    const { config } = this
    return items.map((data) => {
      const [value, label] = [data[config.value], data[config.label]]
      const path = [...(parent?.path ?? []), value]
      const pathLabels = [...(parent?.pathLabels ?? []), label]
      const childItems = this.loadedItems.get(String(path)) ?? data[config.children]
      const isLeaf = config.lazy ? Boolean(data[config.leaf] ?? childItems?.length === 0) : !Array.isArray(childItems)
      const text = pathLabels.join(this.props.separator)
      const node: CascaderNode = {
        value,
        label,
        data,
        level: path.length,
        parent,
        path,
        pathLabels,
        text,
        isLeaf,
        isUnselectable: Boolean(data[config.disabled]),
        disabled: Boolean(data[config.disabled]) && !this.hasNodeControls,
      }
      return Object.assign(node, { children: isLeaf || !childItems ? undefined : this.createNodes(childItems, node) })
    })
  }

  /** Loads the children of `node`, and recurses along the selected path. */
  loadChildren(node?: CascaderNode) {
    this.config.lazyLoad(node ?? { root: true, level: 0 }, (items: Untyped[] = []) => {
      this.loadedItems = new Map(this.loadedItems).set(String(node?.path ?? ''), items)
      const path = [...(node?.path ?? []), this.checkedValue?.[node?.level ?? 0]]
      const next = flattenTree(this.nodes).find((other) => isSameValue(other.path, path))
      if (next && !next.isLeaf && !next.children) this.loadChildren(next)
    })
  }

  /** A value is a path, or the last segment of one. */
  getCheckedNodes(leafOnly = false): CascaderNode[] {
    const { multiple, checkStrictly } = this.config
    const nodes = flattenTree(this.nodes).filter((node) => node.isLeaf || (checkStrictly && !leafOnly))
    const values: unknown[] = multiple ? (this.checkedValue ?? []) : [this.checkedValue]
    return [...values].flatMap(
      (value) => nodes.find((node) => isSameValue(node.path, value) || node.value === value) ?? [],
    )
  }

  /** Releases before 2.9 display the longest prefix of the path that matches a node. */
  get displayedPaths(): Untyped[][] {
    const paths = this.getCheckedNodes().map((node) => node.path)
    if (paths.length || !isBefore('2.9.0')) return paths
    const prefixNodes = flattenTree(this.nodes).filter(({ path }) =>
      isSameValue(path, this.checkedValue?.slice(0, path.length)),
    )
    return prefixNodes.slice(-1).map((node) => node.path)
  }

  selectPaths(selection: Untyped[] = []) {
    const { multiple, emitPath } = this.config
    const toValue = (path: Untyped[]) => (emitPath ? [...path] : (path.at(-1) ?? null))
    const orderedPaths = flattenTree(this.nodes).map((node) => node.path)
    const value = multiple
      ? orderedPaths.filter((path) => selection.some((other) => isSameValue(other, path))).map(toValue)
      : toValue(selection)
    if (isSameValue(value, this.checkedValue)) return
    const isTagRemoval = multiple && this.$clicked?.closest('.ant-select-selection-item-remove')
    const removedValue =
      isTagRemoval &&
      this.checkedValue.find(
        (oldValue: unknown) => !value.some((remainingValue: unknown) => isSameValue(remainingValue, oldValue)),
      )
    if (!multiple && !this.config.checkStrictly) this.dropDownVisible = false
    this.checkedValue = value
    this.commitValue(value)
    if (isTagRemoval) this.emit('remove-tag', removedValue)
    this.$nextTick(() => this.validateOn('change'))
  }

  toggleNode(node: CascaderNode) {
    const otherPaths = this.displayedPaths.filter((path) => !isSameValue(path, node.path))
    if (!this.config.multiple) this.selectPaths(node.path)
    else this.selectPaths(otherPaths.length < this.displayedPaths.length ? otherPaths : [...otherPaths, node.path])
  }

  /** Ant Design closes the dropdown on any click on a leaf. Element closes it only if the value changes. */
  recordClick({ target }: MouseEvent) {
    this.$clicked = target
    const item = (target as Element).closest<HTMLElement>('.ant-cascader-menu-item')
    this.$staysOpen = item && !this.query && !isBefore('2.9.0')
    // Checking a parent node also expands it.
    const isParentCheckbox = (target as Element).closest('.ant-cascader-menu-item-expand > .ant-cascader-checkbox')
    if (isParentCheckbox) this.$nextTick(() => item!.click())
  }

  allowClose() {
    this.$staysOpen = false
  }

  handleOpenChange(open: boolean) {
    if (open || !this.$staysOpen) this.dropDownVisible = open
  }

  toggleDropDownVisible(visible = !this.dropDownVisible) {
    this.dropDownVisible = visible
  }

  clearCheckedNodes() {
    this.selectPaths()
  }
}

function renderNodeControl(vm: CascaderModel, node: CascaderNode) {
  const { multiple } = vm.config
  const NodeControl = multiple ? Checkbox : Radio
  return (
    <span className="el-cascader-node__mark" onClick={(event) => multiple && event.stopPropagation()}>
      <NodeControl
        checked={vm.displayedPaths.some((path) => isSameValue(path, node.path))}
        disabled={node.isUnselectable}
        onChange={() => vm.toggleNode(node)}
      />
    </span>
  )
}

/** With `hasNodeControls`, Ant Design only navigates: its checkboxes would propagate to parents and children. */
function getPanelProps(vm: CascaderModel): Untyped {
  const { checkStrictly, expandTrigger, lazy } = vm.config
  const multiple = Boolean(vm.config.multiple) && !vm.hasNodeControls
  const paths = vm.displayedPaths
  const emitExpand = (node: CascaderNode) => {
    if (!node.isLeaf) vm.emit('expand-change', node.path).emit('active-item-change', node.path)
  }
  const isMenuClick = () => !vm.query && vm.$clicked?.closest('.ant-cascader-menu-item')
  return {
    options: vm.nodes,
    value: multiple ? paths : ((vm.config.multiple ? vm.firstPath : paths[0]) ?? []),
    multiple,
    changeOnSelect: Boolean(checkStrictly),
    showCheckedStrategy: AntCascader.SHOW_CHILD,
    expandTrigger,
    notFoundContent: vm.$slot('empty') ?? t('el.cascader.noData'),
    loadData: lazy ? (path: CascaderNode[]) => path.at(-1)!.children || vm.loadChildren(path.at(-1)) : undefined,
    optionRender: (node: CascaderNode) => (
      <div onClick={() => emitExpand(node)}>
        <Observer>{() => vm.hasNodeControls && !vm.query && renderNodeControl(vm, node)}</Observer>
        <Observer>{() => vm.$slot('default', { node, data: node.data }) ?? node.label}</Observer>
      </div>
    ),
    onChange: (selection: Untyped[]) => (vm.hasNodeControls && isMenuClick()) || vm.selectPaths(selection),
  }
}

function getControlProps(vm: CascaderModel): Untyped {
  const { clearable, collapseTags, placeholder, popperClass } = vm.props
  return {
    ...getSelectBoxProps({ size: vm.sizeName, disabled: vm.isDisabled, popup: { root: classNames(popperClass) } }),
    open: vm.dropDownVisible,
    allowClear: Boolean(clearable),
    placeholder: placeholder ?? t('el.cascader.placeholder'),
    maxTagCount: collapseTags ? 1 : undefined,
    maxTagPlaceholder: (omitted: unknown[]) => `+ ${omitted.length}`,
    onOpenChange: vm.handleOpenChange,
    onFocus: (event: unknown) => vm.emit('focus', event),
    onBlur: (event: unknown) => vm.emit('blur', event),
  }
}

function renderControl(vm: CascaderModel) {
  const { filterable, filterMethod, separator, showAllLevels } = vm.props
  const formatLabels = (labels: string[]) => (showAllLevels ? labels.join(separator) : labels.at(-1))
  const matchesQuery = (node: CascaderNode, query: string) =>
    filterMethod ? filterMethod(node, query) : node.text.includes(query)
  const onSearch = (query: string) => (vm.query = query)
  if (!vm.hasNodeControls || !vm.config.multiple) {
    const search = { onSearch, filter: (query: string, path: Untyped[]) => matchesQuery(path.at(-1), query) }
    return (
      <AntCascader
        {...getPanelProps(vm)}
        {...getControlProps(vm)}
        showSearch={Boolean(filterable) && search}
        displayRender={(labels: string[]) =>
          vm.config.multiple ? formatLabels(labels) : renderValue(formatLabels(labels))
        }
      />
    )
  }
  const nodes = flattenTree(vm.nodes)
  const panel = !vm.query && <AntCascader.Panel {...getPanelProps(vm)} />
  return (
    <Select
      {...getControlProps(vm)}
      mode="multiple"
      value={vm.getCheckedNodes().map((node) => nodes.indexOf(node))}
      options={nodes.map((node, value) => ({
        value,
        label: formatLabels(node.pathLabels),
        disabled: node.isUnselectable,
      }))}
      showSearch={
        Boolean(filterable) && {
          onSearch,
          filterOption: (query: string, { value }: Untyped) => matchesQuery(nodes[value], query),
        }
      }
      popupMatchSelectWidth={false}
      popupRender={(searchResults) => panel || searchResults}
      onChange={(indexes: number[]) => vm.selectPaths(indexes.map((index) => nodes[index].path))}
    />
  )
}

export const Cascader = defineAdapter('ElCascader', CascaderModel, (vm) => (
  <div
    className={classNames(getBlockClasses('el-cascader', vm.sizeName), { 'is-searching': vm.query })}
    {...popupBoundaryProps}
    onClickCapture={vm.recordClick}
    onMouseDownCapture={vm.allowClose}
    onKeyDownCapture={vm.allowClose}
    onBlurCapture={vm.allowClose}
  >
    {renderControl(vm)}
  </div>
))

export const CascaderPanel = defineAdapter('ElCascaderPanel', class extends CascaderModel {}, (vm) => (
  <div className="el-cascader-panel" onClickCapture={vm.recordClick}>
    <AntCascader.Panel {...getPanelProps(vm)} />
  </div>
))
