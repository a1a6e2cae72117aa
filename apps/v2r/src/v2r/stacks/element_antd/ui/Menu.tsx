// Plain markup: Ant Design's Menu mounts its children twice and accepts only its own items, while apps wrap items in
// links and recursive components, and put other content between them.
import { Popover, Tooltip } from 'antd'
import type { CSSProperties, KeyboardEvent } from 'react'
import { classNames } from '../runtime/markup'
import { Model } from '../runtime/model'
import { markRaw } from '../runtime/reactive'
import { defineAdapter, defineStatelessAdapter, optionalAny, optionalString, portalBoundaryProps } from './adapter'

const INDENT = 20
const props = {
  mode: 'vertical',
  defaultActive: optionalAny,
  defaultOpeneds: optionalAny,
  uniqueOpened: false,
  router: false,
  menuTrigger: 'hover',
  collapse: false,
  backgroundColor: optionalString,
  textColor: optionalString,
  activeTextColor: optionalString,
}

class MenuModel extends Model<typeof props> {
  static props = props
  activeIndex = this.props.defaultActive
  openedMenus: unknown[] = this.props.collapse ? [] : [...(this.props.defaultOpeneds ?? [])]
  entries: MenuEntryModel<Untyped>[] = []
  /** Keyed by the `index` that an item had when it was mounted. Element ignores later changes of that prop. */
  mountedItems = markRaw(new Map<string, ItemModel>())
  addedItemCount = 0

  provide() {
    return { rootMenu: this, submenu: undefined }
  }

  watch() {
    this.$watch('defaultActive', (index: unknown) => this.activateFirstMounted(index))
    this.$watch('addedItemCount', () => this.activateFirstMounted(this.activeIndex, this.props.defaultActive))
    this.$watch(
      'defaultOpeneds',
      (indexes: unknown[]) => this.props.collapse || (this.openedMenus = [...(indexes ?? [])]),
    )
    this.$watch('collapse', (collapsed: boolean) => (collapsed ? (this.openedMenus = []) : this.revealActive()))
    this.$watch('activeItem', (item: unknown, oldItem: unknown) => item === oldItem || this.revealActive())
  }

  addItem(item: ItemModel) {
    const key = String(item.props.index)
    if (!this.mountedItems.has(key)) this.addedItemCount++
    this.mountedItems.set(key, item)
  }

  activateFirstMounted(...indexes: unknown[]) {
    this.activeIndex = indexes.map((index) => this.mountedItems.get(String(index))).find(Boolean)?.props.index ?? null
  }

  get usesPopups() {
    return this.props.mode === 'horizontal' || Boolean(this.props.collapse)
  }

  get activeItem() {
    return this.entries.find((entry) => entry instanceof ItemModel && entry.props.index === this.activeIndex)
  }

  /** Returns inline styles, as Element does, so these props override the app's CSS. */
  getEntryColors(isActive: boolean, hasUnderline: boolean): CSSProperties {
    const { backgroundColor, textColor, activeTextColor } = this.props
    return {
      color: isActive ? activeTextColor : textColor,
      borderBottomColor: hasUnderline ? (isActive ? activeTextColor : 'transparent') : undefined,
      backgroundColor: backgroundColor && `var(--ui-menu-hover, ${backgroundColor})`,
    }
  }

  get colors() {
    const { backgroundColor } = this.props
    const shade = backgroundColor && `color-mix(in srgb, ${backgroundColor} 80%, black)`
    return { backgroundColor, '--ui-menu-shade': shade } as CSSProperties
  }

  setActiveIndex(index: unknown) {
    this.activeIndex = index
  }

  revealActive() {
    if (!this.usesPopups) this.activeItem?.indexPath.slice(0, -1).forEach(this.open)
  }

  open(index: unknown) {
    const path = this.entries.find((entry) => entry instanceof SubmenuModel && entry.props.index === index)?.indexPath
    if (!path || this.openedMenus.includes(index)) return
    const otherMenus = this.props.uniqueOpened ? [] : this.openedMenus.filter((other) => !path.includes(other))
    this.openedMenus = [...otherMenus, ...path]
  }

  close(index: unknown) {
    this.openedMenus = this.openedMenus.filter((other) => other !== index)
  }

  handleItemClick(item: ItemModel) {
    const { index, route } = item.props
    const previous = this.activeIndex
    if (index != null) this.activeIndex = index
    this.emit('select', index, item.indexPath, item)
    if (this.usesPopups) this.openedMenus = []
    if (this.props.router && index != null)
      this.$router.push(
        route || index,
        () => {},
        () => this.setActiveIndex(previous),
      )
  }
}

export const Menu = defineAdapter('ElMenu', MenuModel, (vm) => (
  <ul
    className={classNames('el-menu', {
      'el-menu--horizontal': vm.props.mode === 'horizontal',
      'el-menu--collapse': vm.props.collapse,
    })}
    role="menubar"
    style={vm.colors}
  >
    {vm.$slot()}
  </ul>
))

class MenuEntryModel<Props> extends Model<Props> {
  get menu(): MenuModel {
    return this.$inject('rootMenu')
  }

  get indexPath(): unknown[] {
    return [...(this.$inject('submenu')?.indexPath ?? []), (this.props as Untyped).index]
  }

  get indent() {
    const { mode, collapse } = this.menu.props
    return mode === 'vertical' ? { paddingLeft: INDENT * (collapse ? 1 : this.indexPath.length) } : undefined
  }

  created() {
    this.menu.entries.push(this)
  }

  beforeDestroy() {
    this.menu.entries = this.menu.entries.filter((entry) => entry !== this)
  }
}

const clickOnEnter = (event: KeyboardEvent<HTMLElement>) => event.key === 'Enter' && event.currentTarget.click()
const itemProps = { index: optionalAny, route: optionalAny, disabled: false }

class ItemModel extends MenuEntryModel<typeof itemProps> {
  static props = itemProps

  mounted() {
    this.menu.addItem(this)
  }

  destroyed() {
    this.menu.mountedItems.delete(String(this.props.index))
  }

  handleClick() {
    if (this.props.disabled) return
    this.menu.handleItemClick(this)
    this.emit('click', this)
  }
}

export const MenuItem = defineAdapter('ElMenuItem', ItemModel, (vm) => {
  const title = vm.$slot('title')
  const active = vm.props.index != null && vm.props.index === vm.menu.activeIndex
  return (
    <li
      className={classNames('el-menu-item', { 'is-active': active, 'is-disabled': vm.props.disabled })}
      role="menuitem"
      tabIndex={0}
      style={{
        ...vm.indent,
        ...vm.menu.getEntryColors(active, vm.menu.props.mode === 'horizontal' && vm.indexPath.length === 1),
      }}
      onClick={vm.handleClick}
      onKeyDown={clickOnEnter}
    >
      {vm.menu.props.collapse && vm.indexPath.length === 1 && title ? (
        <Tooltip title={title} placement="right">
          <div className="el-tooltip el-menu-item__anchor">{vm.$slot()}</div>
        </Tooltip>
      ) : (
        <>
          {vm.$slot()}
          {title}
        </>
      )}
    </li>
  )
})

const submenuProps = {
  index: optionalAny,
  showTimeout: 300,
  hideTimeout: 300,
  popperClass: optionalString,
  disabled: false,
}

class SubmenuModel extends MenuEntryModel<typeof submenuProps> {
  static props = submenuProps

  provide() {
    return { submenu: this }
  }

  get opened() {
    return this.menu.openedMenus.includes(this.props.index)
  }

  setOpen(open: boolean) {
    if (this.props.disabled || open === this.opened) return
    const { menu } = this
    menu[open ? 'open' : 'close'](this.props.index)
    const byHover = menu.usesPopups && (menu.props.collapse || menu.props.menuTrigger === 'hover')
    if (!byHover) menu.emit(open ? 'open' : 'close', this.props.index, this.indexPath)
  }
}

export const Submenu = defineAdapter('ElSubmenu', SubmenuModel, (vm) => {
  const { menu, opened, props } = vm
  const opensDownward = menu.props.mode === 'horizontal' && vm.indexPath.length === 1
  const active = menu.activeItem?.indexPath.slice(0, -1).includes(props.index)
  const title = (
    <div
      className="el-submenu__title"
      tabIndex={0}
      style={{
        ...vm.indent,
        ...menu.getEntryColors(Boolean(active) && menu.props.mode === 'horizontal', menu.props.mode === 'horizontal'),
      }}
      onClick={() => menu.usesPopups || vm.setOpen(!opened)}
      onKeyDown={clickOnEnter}
    >
      {vm.$slot('title')}
      <i className={`el-submenu__icon-arrow el-icon-arrow-${menu.usesPopups && !opensDownward ? 'right' : 'down'}`} />
    </div>
  )
  return (
    <li
      className={classNames('el-submenu', { 'is-active': active, 'is-opened': opened, 'is-disabled': props.disabled })}
      role="menuitem"
      aria-haspopup
      aria-expanded={opened}
    >
      {menu.usesPopups ? (
        <Popover
          open={opened}
          arrow={false}
          forceRender
          fresh
          placement={opensDownward ? 'bottomLeft' : 'rightTop'}
          trigger={menu.props.collapse || menu.props.menuTrigger === 'hover' ? 'hover' : 'click'}
          mouseEnterDelay={props.showTimeout / 1000}
          mouseLeaveDelay={props.hideTimeout / 1000}
          styles={{ container: { padding: 0, overflow: 'hidden' } }}
          onOpenChange={vm.setOpen}
          content={
            <div className={classNames(`el-menu--${menu.props.mode}`, props.popperClass)} {...portalBoundaryProps}>
              <ul className="el-menu el-menu--popup" role="menu" style={menu.colors}>
                {vm.$slot()}
              </ul>
            </div>
          }
        >
          {title}
        </Popover>
      ) : (
        <>
          {title}
          <ul
            className="el-menu el-menu--inline"
            role="menu"
            style={{ ...menu.colors, display: opened ? undefined : 'none' }}
          >
            {vm.$slot()}
          </ul>
        </>
      )}
    </li>
  )
})

export const MenuItemGroup = defineStatelessAdapter('ElMenuItemGroup', { title: optionalString }, (vm, { title }) => (
  <li className="el-menu-item-group">
    <div
      className="el-menu-item-group__title"
      style={{ paddingLeft: INDENT * ((vm.$inject('submenu')?.indexPath.length ?? 0) + 1) }}
    >
      {vm.$slot('title') ?? title}
    </div>
    <ul>{vm.$slot()}</ul>
  </li>
))
