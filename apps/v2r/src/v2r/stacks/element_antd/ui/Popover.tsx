import { Popconfirm as AntPopconfirm, Popover as AntPopover, Tooltip as AntTooltip } from 'antd'
import type { MouseEvent } from 'react'
import { classNames } from '../runtime/markup'
import { Model } from '../runtime/model'
import { observer } from '../runtime/observer'
import type { CommonProps } from '../runtime/props'
import {
  defineAdapter,
  getBlockClasses,
  optionalAny,
  optionalString,
  popupBoundaryProps,
  portalBoundaryProps,
  toCssLength,
} from './adapter'
import { Anchor, toAntPlacement } from './Anchor'
import { t } from './locale'

const sharedProps = {
  value: false,
  placement: 'bottom',
  disabled: false,
  visibleArrow: true,
  openDelay: 0,
  popperClass: optionalString,
}

class PopupModel<Props> extends Model<Props> {
  showPopper = Boolean(this.$options.propsData.value)

  get sharedProps(): typeof sharedProps {
    return this.props as Untyped
  }

  watch() {
    this.$watch('value', (value: unknown) => (this.showPopper = Boolean(value)))
    this.$watch('showPopper', (isVisible: boolean) => {
      if (this.sharedProps.disabled) return
      this.emit('input', isVisible)
      this.emit(isVisible ? 'show' : 'hide')
    })
  }

  mounted() {
    document.addEventListener('click', this.closeAfterOutsidePress)
  }

  beforeDestroy() {
    document.removeEventListener('click', this.closeAfterOutsidePress)
  }

  /** Ant Design closes on an outside mousedown. Element closes on the click, whose propagation may be stopped. */
  requestOpen(open: boolean) {
    if (!open && window.event?.type === 'mousedown' && (this.props as Untyped).trigger === 'click')
      this.$pressed = window.event.composedPath()
    else this.showPopper = open
  }

  closeAfterOutsidePress({ target }: Event) {
    if (this.$pressed?.includes(target)) this.doClose()
    this.$pressed = undefined
  }

  doShow() {
    this.showPopper = true
  }

  doClose() {
    this.showPopper = false
  }

  doToggle() {
    this.showPopper = !this.showPopper
  }

  /** No-op: Ant Design repositions the popup automatically. */
  updatePopper() {}

  getPopupProps(trigger: string) {
    const { placement, disabled, visibleArrow, openDelay } = this.sharedProps
    return {
      open: this.showPopper && !disabled,
      trigger: (trigger === 'manual' ? [] : [trigger]) as Untyped,
      placement: toAntPlacement(placement),
      arrow: Boolean(visibleArrow),
      mouseEnterDelay: openDelay / 1000,
      onOpenChange: this.requestOpen,
    }
  }
}

const tooltipProps = {
  ...sharedProps,
  content: optionalAny,
  manual: false,
  effect: 'dark',
  enterable: true,
  hideAfter: 0,
}

class TooltipModel extends PopupModel<typeof tooltipProps> {
  static props = tooltipProps

  watch() {
    this.$watch('showPopper', (isVisible: boolean) => {
      clearTimeout(this.$timer)
      if (isVisible && this.props.hideAfter > 0) this.$timer = setTimeout(this.doClose, this.props.hideAfter)
    })
  }
}

/** A tooltip has no root element, so the attributes on its tag are applied to its child. */
const TooltipPopup = observer(function TooltipPopup({ vm, children, ...inherited }: CommonProps) {
  const { content, manual, effect, enterable, popperClass } = vm.props
  const title = vm.$slot('content') ?? content
  return (
    <AntTooltip
      {...vm.getPopupProps(manual ? 'manual' : 'hover')}
      title={(title || title === 0) && <div {...portalBoundaryProps}>{title}</div>}
      classNames={{ container: classNames('el-tooltip__popper', `is-${effect}`, popperClass) }}
      color={effect === 'light' ? '#fff' : undefined}
      styles={{ root: { maxWidth: '60vw', pointerEvents: enterable ? undefined : 'none' } }}
    >
      <Anchor inherited={inherited}>{children}</Anchor>
    </AntTooltip>
  )
})

export const Tooltip = defineAdapter('ElTooltip', TooltipModel, (vm) => {
  const content = vm.$slot()
  return (
    content && (
      <TooltipPopup vm={vm} className="el-tooltip">
        {content}
      </TooltipPopup>
    )
  )
})

const popoverProps = {
  ...sharedProps,
  trigger: 'click',
  closeDelay: 200,
  title: optionalString,
  content: optionalString,
  width: optionalAny,
  reference: optionalAny,
}

class PopoverModel extends PopupModel<typeof popoverProps> {
  static props = popoverProps
  /** The element whose `v-popover` refers to this popover. */
  anchor: HTMLElement | undefined = undefined
}

export const Popover = defineAdapter('ElPopover', PopoverModel, (vm) => {
  const { trigger, closeDelay, title, content, width, reference, popperClass } = vm.props
  // With `trigger="focus"`, only a text field keeps the popover open after mouseup.
  const handleMouseUp = ({ currentTarget: anchor }: MouseEvent) => {
    if (trigger === 'focus' && !anchor.matches('input, textarea, :has(input, textarea)')) vm.doClose()
  }
  return (
    <span {...popupBoundaryProps}>
      <AntPopover
        {...vm.getPopupProps(trigger)}
        forceRender
        fresh
        title={title}
        content={
          <div {...portalBoundaryProps} ref={(inner) => void vm.$setRef('popper', inner?.closest('.el-popover'))}>
            {vm.$slot() ?? content}
          </div>
        }
        mouseLeaveDelay={closeDelay / 1000}
        classNames={{
          container: classNames(getBlockClasses('el-popover', content && 'plain'), 'el-popper', popperClass),
          title: 'el-popover__title',
        }}
        styles={{ container: { width: toCssLength(width) } }}
        afterOpenChange={(open) => vm.emit(open ? 'after-enter' : 'after-leave')}
      >
        <Anchor
          element={reference ?? vm.anchor}
          inherited={{ className: 'el-popover__reference' }}
          onMouseUp={handleMouseUp}
        >
          {vm.$slot('reference')}
        </Anchor>
      </AntPopover>
    </span>
  )
})

/** `v-popover`: makes its element the anchor of the popover whose ref name is the value or argument. */
export const popover = {
  inserted(element: HTMLElement, { arg, value }: Untyped, { context }: Untyped) {
    const [popoverModel] = [context.$refs[value ?? arg]].flat()
    if (popoverModel) popoverModel.anchor = element
  },
}

const confirmProps = {
  ...sharedProps,
  trigger: 'click',
  width: optionalAny,
  title: optionalString,
  confirmButtonText: optionalString,
  cancelButtonText: optionalString,
  confirmButtonType: 'primary',
  cancelButtonType: 'text',
  icon: 'el-icon-question',
  iconColor: '#f90',
  hideIcon: false,
}

class PopconfirmModel extends PopupModel<typeof confirmProps> {
  static props = confirmProps

  /** Older releases named the events `onConfirm` and `onCancel`. */
  handleAction(event: 'confirm' | 'cancel') {
    this.doClose()
    this.emit(event)
    this.emit(`on-${event}`)
  }
}

const getButtonProps = (type: string) => ({
  className: classNames(getBlockClasses('el-button', type, 'mini')),
  autoInsertSpace: false,
})

export const Popconfirm = defineAdapter('ElPopconfirm', PopconfirmModel, (vm) => {
  const { props } = vm
  return (
    <span {...popupBoundaryProps}>
      <AntPopconfirm
        {...vm.getPopupProps(props.trigger)}
        title={props.title ?? ''}
        icon={props.hideIcon ? null : <i className={props.icon} style={{ color: props.iconColor, marginRight: 8 }} />}
        okText={props.confirmButtonText || t('el.popconfirm.confirmButtonText')}
        cancelText={props.cancelButtonText || t('el.popconfirm.cancelButtonText')}
        okButtonProps={getButtonProps(props.confirmButtonType)}
        cancelButtonProps={getButtonProps(props.cancelButtonType)}
        classNames={{ container: classNames('el-popover el-popper', props.popperClass) }}
        styles={{ container: { width: toCssLength(props.width) } }}
        onConfirm={() => vm.handleAction('confirm')}
        onCancel={() => vm.handleAction('cancel')}
      >
        <Anchor inherited={{ className: 'el-popover__reference' }}>{vm.$slot('reference')}</Anchor>
      </AntPopconfirm>
    </span>
  )
})
