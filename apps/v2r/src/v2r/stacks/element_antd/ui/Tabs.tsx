// Ant Design renders the tab bar. The panes keep their DOM position, and render eagerly unless they are `lazy`.
import { Tabs as AntTabs } from 'antd'
import { cloneElement, type ReactElement } from 'react'
import { classNames } from '../runtime/markup'
import { Model } from '../runtime/model'
import { Observer } from '../runtime/observer'
import { defineAdapter, optionalAny, optionalFunction, optionalString } from './adapter'
import { PartModel, PartRegistry } from './parts'

const props = {
  value: optionalAny,
  activeName: optionalAny,
  type: optionalString,
  closable: false,
  addable: false,
  editable: false,
  tabPosition: 'top',
  beforeLeave: optionalFunction,
  stretch: false,
}
const paneProps = { label: optionalAny, name: optionalAny, closable: false, disabled: false, lazy: false }
const TAB_PADDING = 20
const PLACEMENTS: Record<string, Untyped> = { left: 'start', right: 'end' }

class TabsModel extends Model<typeof props> {
  static props = props
  parts = new PartRegistry<PaneModel>()
  currentName = this.props.value || this.props.activeName

  provide() {
    return { panes: this.parts, rootTabs: this }
  }

  created() {
    if (!this.currentName) this.setCurrentName('0')
  }

  watch() {
    this.$watch('value', this.setCurrentName)
    this.$watch('activeName', this.setCurrentName)
  }

  get panes() {
    return this.parts.all
  }

  setCurrentName(name: unknown) {
    const activateTab = () => {
      this.currentName = name
      this.emit('input', name)
    }
    const leaveResult = name === this.currentName || this.props.beforeLeave?.(name, this.currentName)
    if (leaveResult?.then) leaveResult.then(activateTab, () => {})
    else if (leaveResult !== false) activateTab()
  }

  findPane(key: unknown) {
    return this.panes.find((pane) => String(pane.$uid) === key)!
  }

  handleTabClick(key: string, event: unknown) {
    const pane = this.findPane(key)
    this.setCurrentName(pane.paneName)
    this.emit('tab-click', pane, event)
  }

  handleEdit(key: unknown, action: 'add' | 'remove') {
    const names = action === 'add' ? [] : [this.findPane(key).props.name]
    this.emit('edit', names[0] ?? null, action)
    this.emit(`tab-${action}`, ...names)
  }
}

class PaneModel extends PartModel<typeof paneProps> {
  static props = paneProps
  static host = 'panes'

  get index() {
    return String(this.siblings?.all.indexOf(this))
  }

  get paneName() {
    return this.props.name || this.index
  }

  get active(): boolean {
    return this.$inject('rootTabs')?.currentName === this.paneName
  }
}

function renderTabBar(vm: TabsModel) {
  const { type, closable, addable, editable, tabPosition } = vm.props
  const items = vm.panes.map((pane) => ({
    key: String(pane.$uid),
    label: pane.renderContent('label') ?? pane.props.label,
    disabled: Boolean(pane.props.disabled),
    closable: Boolean(pane.props.closable || closable || editable),
  }))
  const activeIndex = vm.panes.findIndex((pane) => pane.active)
  const addItemClasses = (node: ReactElement<Untyped>) => {
    const index = items.findIndex((item) => item.key === node.props['data-node-key'])
    const className = classNames(node.props.className, `el-tabs__item is-${tabPosition}`, {
      'is-active': index === activeIndex,
      'is-disabled': items[index]?.disabled,
      'is-closable': items[index]?.closable,
      'is-first': index === 0,
      'is-last': index === items.length - 1,
    })
    // Element's active bar precedes the tabs, so rules select the first tab with `:nth-child(2)`.
    return (
      <>
        {index === 0 && !type && <i hidden />}
        {cloneElement(node, { className })}
      </>
    )
  }
  // The active bar spans the label, and the first and last tabs have no outer padding.
  const [paddingStart, paddingEnd] = [activeIndex > 0, activeIndex < items.length - 1].map((hasPadding) =>
    hasPadding && !(tabPosition in PLACEMENTS) ? TAB_PADDING : 0,
  )
  return (
    <AntTabs
      className={`el-tabs__header is-${tabPosition}`}
      classNames={{ header: `el-tabs__nav-wrap is-${tabPosition}`, indicator: 'el-tabs__active-bar' }}
      indicator={{
        size: (width) => width - paddingStart - paddingEnd,
        align: paddingStart === paddingEnd ? 'center' : paddingStart ? 'end' : 'start',
      }}
      renderTabBar={(barProps, TabBar) => <TabBar {...barProps}>{addItemClasses}</TabBar>}
      type={addable || editable || items.some((item) => item.closable) ? 'editable-card' : type ? 'card' : 'line'}
      hideAdd={!addable && !editable}
      tabPlacement={PLACEMENTS[tabPosition] ?? tabPosition}
      activeKey={String(vm.panes.find((pane) => pane.active)?.$uid)}
      items={items}
      onTabClick={vm.handleTabClick}
      onEdit={vm.handleEdit}
    />
  )
}

export const Tabs = defineAdapter('ElTabs', TabsModel, (vm) => {
  const { type, tabPosition, stretch } = vm.props
  const header = <Observer>{() => renderTabBar(vm)}</Observer>
  vm.parts.scheduleSort()
  return (
    <div
      className={classNames('el-tabs', `el-tabs--${tabPosition}`, type && `el-tabs--${type}`, {
        'is-stretch': stretch,
      })}
    >
      {tabPosition !== 'bottom' && header}
      <div className="el-tabs__content">{vm.$slot()}</div>
      {tabPosition === 'bottom' && header}
    </div>
  )
})

export const TabPane = defineAdapter('ElTabPane', PaneModel, (vm) => {
  vm.$loaded ||= vm.active || !vm.props.lazy
  return (
    <div className="el-tab-pane" role="tabpanel" style={{ display: vm.active ? undefined : 'none' }}>
      {vm.$loaded ? vm.$slot() : null}
    </div>
  )
})
