import { Drawer as AntDrawer, Modal } from 'antd'
import { Fragment, type ReactElement } from 'react'
import { createPortal } from 'react-dom'
import { classNames } from '../runtime/markup'
import { Model } from '../runtime/model'
import { observer } from '../runtime/observer'
import type { CommonProps } from '../runtime/props'
import { inheritProps } from '../runtime/root'
import {
  defineAdapter,
  getBlockClasses,
  optionalAny,
  optionalFunction,
  optionalString,
  portalBoundaryProps,
  toCssLength,
} from './adapter'
import { settings } from './theme'

const sharedProps = {
  visible: false,
  title: optionalString,
  modal: true,
  appendToBody: false,
  lockScroll: true,
  closeOnPressEscape: true,
  showClose: true,
  customClass: optionalString,
  beforeClose: optionalFunction,
  destroyOnClose: false,
}

/** The open dialogs and drawers, topmost last. */
const openOverlays: OverlayModel<Untyped>[] = []

// Ant Design treats every mounted dialog as open, so its Escape handling cannot find the topmost.
window.addEventListener('keydown', (event) => {
  const top = openOverlays.at(-1)
  if (event.key === 'Escape' && top?.sharedProps.closeOnPressEscape) top.handleClose()
})

class OverlayModel<Props> extends Model<Props & typeof sharedProps> {
  /** The content is rendered when the overlay first opens, and stays mounted. */
  rendered = false
  hasEmittedClose = false
  contentKey = 0
  zIndex = 0

  get sharedProps(): typeof sharedProps {
    return this.props as Untyped
  }

  created() {
    if (this.sharedProps.visible) this.pushOverlay()
  }

  watch() {
    const isVisible = () => Boolean(this.sharedProps.visible)
    this.$watch(isVisible, (visible: boolean) => {
      if (visible) {
        this.pushOverlay()
        this.emit('open')
        return
      }
      this.removeOverlay()
      if (!this.hasEmittedClose) this.emit('close')
      if (this.sharedProps.destroyOnClose) this.contentKey++
    })
  }

  beforeDestroy() {
    this.removeOverlay()
  }

  pushOverlay() {
    this.rendered = true
    this.hasEmittedClose = false
    this.zIndex = (openOverlays.at(-1)?.zIndex ?? settings.zIndex) + 10
    openOverlays.push(this)
    this.updateScrollLock()
  }

  removeOverlay() {
    if (openOverlays.includes(this)) openOverlays.splice(openOverlays.indexOf(this), 1)
    this.updateScrollLock()
  }

  updateScrollLock() {
    document.body.classList.toggle(
      'el-popup-parent--hidden',
      openOverlays.some((overlay) => overlay.sharedProps.lockScroll),
    )
  }

  handleClose() {
    if (this.sharedProps.beforeClose) this.sharedProps.beforeClose(this.hide)
    else this.hide()
  }

  hide(confirmed?: unknown) {
    if (confirmed === false) return
    this.emit('update:visible', false)
    this.emit('close')
    this.hasEmittedClose = true
  }

  handleAfterOpenChange(open: boolean) {
    if (this.rendered) this.emit(open ? 'opened' : 'closed')
  }
}

/** Renders in place, so that the page's styles apply, or in a portal to the body if `inBody` is set. */
const OverlayPortal = observer(function OverlayPortal({ inBody, children, ...inherited }: CommonProps) {
  const root = inheritProps(inherited, children as ReactElement)
  return inBody ? createPortal(<div {...portalBoundaryProps}>{root}</div>, document.body) : root
})

const dialogProps = {
  ...sharedProps,
  closeOnClickModal: true,
  width: optionalAny,
  fullscreen: false,
  top: '15vh',
  center: false,
  /** The BEM block name. Not an Element prop: the message box is a dialog with other class names. */
  block: 'el-dialog',
}

class DialogModel extends OverlayModel<typeof dialogProps> {
  static props = dialogProps
}

export const Dialog = defineAdapter('ElDialog', DialogModel, (vm) => {
  const { props } = vm
  const { block } = props
  const [body, footer] = block === 'el-dialog' ? ['body', 'footer'] : ['content', 'btns']
  return (
    <OverlayPortal inBody={props.appendToBody}>
      <div className={classNames(`${block}__wrapper`, { 'is-open': props.visible })} style={{ zIndex: vm.zIndex }}>
        <Modal
          open={Boolean(props.visible)}
          forceRender
          getContainer={false}
          transitionName=""
          maskTransitionName=""
          zIndex={vm.zIndex}
          className={classNames(getBlockClasses(block, props.center && 'center'), props.customClass, {
            'is-fullscreen': props.fullscreen,
          })}
          classNames={{
            header: `${block}__header`,
            body: `${block}__${body}`,
            footer: `${block}__${footer}`,
            close: `${block}__headerbtn`,
          }}
          width={(!props.fullscreen && toCssLength(props.width)) || ''}
          style={{ marginTop: props.fullscreen ? undefined : props.top }}
          title={vm.$slot('title') ?? <span className={`${block}__title`}>{props.title}</span>}
          closeIcon={<i className={`${block}__close el-icon-close`} />}
          footer={vm.$slot('footer') ?? null}
          closable={Boolean(props.showClose)}
          keyboard={false}
          mask={{ enabled: Boolean(props.modal), closable: Boolean(props.closeOnClickModal) }}
          focusable={{ trap: false, focusTriggerAfterClose: false }}
          onCancel={vm.handleClose}
          afterOpenChange={vm.handleAfterOpenChange}
        >
          {vm.rendered && <Fragment key={vm.contentKey}>{vm.$slot()}</Fragment>}
        </Modal>
      </div>
    </OverlayPortal>
  )
})

const drawerProps = { ...sharedProps, direction: 'rtl', size: '30%', wrapperClosable: true, withHeader: true }
const PLACEMENTS: Record<string, 'left' | 'right' | 'top' | 'bottom'> = {
  ltr: 'left',
  rtl: 'right',
  ttb: 'top',
  btt: 'bottom',
}

class DrawerModel extends OverlayModel<typeof drawerProps> {
  static props = drawerProps

  closeDrawer() {
    this.handleClose()
  }
}

export const Drawer = defineAdapter('ElDrawer', DrawerModel, (vm) => {
  const { props } = vm
  return (
    <OverlayPortal inBody={props.appendToBody}>
      <div className="el-drawer__wrapper">
        <AntDrawer
          open={Boolean(props.visible)}
          forceRender
          getContainer={false}
          push={false}
          zIndex={vm.zIndex}
          rootStyle={{ position: 'fixed' }}
          className={classNames('el-drawer', props.customClass)}
          classNames={{ header: 'el-drawer__header', body: 'el-drawer__body', close: 'el-drawer__close-btn' }}
          placement={PLACEMENTS[props.direction]}
          size={toCssLength(props.size)}
          title={props.withHeader ? (vm.$slot('title') ?? <span>{props.title}</span>) : undefined}
          closable={Boolean(props.withHeader && props.showClose) && { placement: 'end' }}
          keyboard={false}
          mask={{ enabled: Boolean(props.modal), closable: Boolean(props.wrapperClosable) }}
          focusable={{ trap: false }}
          onClose={vm.handleClose}
          afterOpenChange={vm.handleAfterOpenChange}
        >
          {(props.destroyOnClose ? props.visible : vm.rendered) ? vm.$slot() : null}
        </AntDrawer>
      </div>
    </OverlayPortal>
  )
})
