// The items are plain `<li>` elements, because apps wrap them in links and their own components.
import { Dropdown as AntDropdown } from 'antd'
import { classNames } from '../runtime/markup'
import { Model } from '../runtime/model'
import {
  defineAdapter,
  defineStatelessAdapter,
  getBlockClasses,
  optionalAny,
  optionalString,
  portalBoundaryProps,
  resolveSize,
} from './adapter'
import { Anchor, toAntPlacement } from './Anchor'
import { Button, ButtonGroup } from './Button'
import { renderIcon } from './icons'

const props = {
  trigger: 'hover',
  type: optionalString,
  size: optionalString,
  splitButton: false,
  hideOnClick: true,
  placement: 'bottom-end',
  showTimeout: 250,
  hideTimeout: 150,
  disabled: false,
}

class DropdownModel extends Model<typeof props> {
  static props = props
  visible = false

  provide() {
    return { dropdown: this }
  }

  watch() {
    this.$watch('visible', (visible: boolean) => this.emit('visible-change', visible))
  }

  show() {
    this.visible = !this.props.disabled
  }

  hide() {
    this.visible = false
  }

  handleCommand(command: unknown, item: unknown) {
    if (this.props.hideOnClick) this.hide()
    this.emit('command', command, item)
  }
}

export const Dropdown = defineAdapter('ElDropdown', DropdownModel, (vm) => {
  const { trigger, type, size, splitButton, placement, showTimeout, hideTimeout, disabled } = vm.props
  const menu = vm.$slot('dropdown')
  const renderTrigger = (content: Untyped) => (
    <AntDropdown
      open={vm.visible}
      trigger={disabled ? [] : [trigger === 'click' ? 'click' : 'hover']}
      placement={toAntPlacement(placement)}
      mouseEnterDelay={showTimeout / 1000}
      mouseLeaveDelay={hideTimeout / 1000}
      // In Element, a click in the menu does not reach the page's listeners.
      popupRender={() => (
        <div {...portalBoundaryProps} onClick={(event) => event.stopPropagation()}>
          {menu}
        </div>
      )}
      onOpenChange={(open) => (vm.visible = open)}
    >
      <Anchor inherited={{ className: 'el-dropdown-selfdefine' }}>{content}</Anchor>
    </AntDropdown>
  )
  return (
    <div className="el-dropdown">
      {splitButton ? (
        <ButtonGroup>
          <Button {...{ type, size, disabled }} onClick={(event: unknown) => vm.emit('click', event).hide()}>
            {vm.$slot()}
          </Button>
          {renderTrigger(
            <Button {...{ type, size, disabled }} className="el-dropdown__caret-button" icon="el-icon-arrow-down" />,
          )}
        </ButtonGroup>
      ) : (
        renderTrigger(vm.$slot())
      )}
    </div>
  )
})

export const DropdownMenu = defineStatelessAdapter('ElDropdownMenu', {}, (vm) => (
  <ul
    className={classNames(
      getBlockClasses('el-dropdown-menu', resolveSize(vm.$inject('dropdown')?.props.size)),
      'el-popper',
    )}
    role="menu"
  >
    {vm.$slot()}
  </ul>
))

export const DropdownItem = defineStatelessAdapter(
  'ElDropdownItem',
  { command: optionalAny, disabled: false, divided: false, icon: optionalString },
  (vm, { command, disabled, divided, icon: iconClass }) => (
    <li
      className={classNames(getBlockClasses('el-dropdown-menu__item', divided && 'divided'), {
        'is-disabled': disabled,
      })}
      role="menuitem"
      aria-disabled={Boolean(disabled)}
      tabIndex={disabled ? undefined : 0}
      onClick={() => disabled || vm.$inject('dropdown')?.handleCommand(command, vm)}
      onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.click()}
    >
      {renderIcon(iconClass)}
      {vm.$slot()}
    </li>
  ),
)
