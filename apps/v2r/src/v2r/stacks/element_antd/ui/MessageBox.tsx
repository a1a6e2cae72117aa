import { isValidElement } from 'react'
import { Model } from '../runtime/model'
import { create } from '../runtime/mount'
import { observer } from '../runtime/observer'
import { Button } from './Button'
import { Dialog } from './Dialog'
import { Input } from './Input'
import { t } from './locale'
import { renderParagraph } from './message'

const DEFAULTS = {
  title: '',
  showClose: true,
  showInput: false,
  inputValue: null,
  showConfirmButton: true,
  showCancelButton: false,
  confirmButtonText: '',
  cancelButtonText: '',
  confirmButtonLoading: false,
  cancelButtonLoading: false,
  closeOnClickModal: true,
  closeOnPressEscape: true,
  closeOnHashChange: true,
  editorErrorMessage: '',
}
const ICONS: Record<string, string> = { success: 'success', warning: 'warning', info: 'info', error: 'danger' }

/** The options are the model's state: `beforeClose` receives the model, and may set `confirmButtonLoading` on it. */
class MessageBoxModel extends Model {
  [option: string]: Untyped

  watch() {
    this.$watch('inputValue', this.validate)
  }

  mounted() {
    this.$opener = document.activeElement
    this.$nextTick(() => (this.showInput ? this.refs.input : this.refs.confirm?.$el)?.focus())
    if (this.closeOnHashChange) window.addEventListener('hashchange', this.closeBox)
  }

  validate(): boolean {
    if (!this.showInput) return true
    const matches = this.inputPattern?.test(this.inputValue ?? '') ?? true
    const validationResult = matches && this.inputValidator?.(this.inputValue)
    const defaultMessage = validationResult === false ? this.inputErrorMessage || t('el.messagebox.error') : ''
    this.editorErrorMessage = typeof validationResult === 'string' ? validationResult : defaultMessage
    return validationResult !== false && typeof validationResult !== 'string'
  }

  handleAction(action: string) {
    if (action === 'confirm' && !this.validate()) return
    const closeAndResolve = () => {
      if (!this.closeBox()) return
      setTimeout(() => this.$opener?.focus())
      setTimeout(() => this.settle(action, this))
    }
    if (this.beforeClose) this.beforeClose(action, this, closeAndResolve)
    else closeAndResolve()
  }

  /** Closes the box without settling its promise. Returns false if it was already closed. */
  closeBox(): boolean {
    if (this.$internals.destroyed) return false
    window.removeEventListener('hashchange', this.closeBox)
    const element = this.$el
    this.$destroy()
    element.remove()
    return true
  }
}

const MessageBoxView = observer(MessageBoxModel, function MessageBox(vm) {
  const renderButton = (action: 'confirm' | 'cancel', type: string) => (
    <Button
      ref={vm.$ref(action)}
      type={type}
      size="small"
      round={vm.roundButton}
      className={vm[`${action}ButtonClass`]}
      loading={vm[`${action}ButtonLoading`]}
      onClick={() => vm.handleAction(action)}
    >
      {vm[`${action}ButtonText`] || t(`el.messagebox.${action}`)}
    </Button>
  )
  const footer = (
    <>
      {vm.showCancelButton && renderButton('cancel', 'default')}
      {vm.showConfirmButton && renderButton('confirm', 'primary')}
    </>
  )
  const iconClass = vm.iconClass || (vm.type in ICONS && `el-icon-${vm.type}`)
  return (
    <Dialog
      visible
      title={vm.title}
      block="el-message-box"
      top=""
      center={vm.center}
      customClass={vm.customClass}
      showClose={vm.showClose}
      lockScroll={vm.lockScroll}
      closeOnClickModal={vm.closeOnClickModal}
      closeOnPressEscape={vm.closeOnPressEscape}
      beforeClose={() => vm.handleAction(vm.distinguishCancelAndClose ? 'close' : 'cancel')}
      slots={{ footer }}
    >
      <div className="el-message-box__container">
        {iconClass && (
          <i className={`el-message-box__status ${iconClass}`} style={{ color: `var(--ui-color-${ICONS[vm.type]})` }} />
        )}
        <div className="el-message-box__message">{renderParagraph(vm)}</div>
      </div>
      {vm.showInput && (
        <div
          className="el-message-box__input"
          onKeyDown={(event) => event.key === 'Enter' && vm.inputType !== 'textarea' && vm.handleAction('confirm')}
        >
          <Input
            ref={vm.$ref('input')}
            type={vm.inputType}
            placeholder={vm.inputPlaceholder}
            value={vm.inputValue}
            onInput={(value: string) => (vm.inputValue = value)}
          />
          <div className="el-message-box__errormsg">{vm.editorErrorMessage}</div>
        </div>
      )}
    </Dialog>
  )
})

let currentBox: MessageBoxModel | undefined
let appDefaults = {}

function openMessageBox(messageOrOptions: Untyped, title?: Untyped): Promise<Untyped> {
  const options =
    typeof messageOrOptions === 'string' || isValidElement(messageOrOptions)
      ? { message: messageOrOptions, title }
      : messageOrOptions
  return new Promise((resolve, reject) => {
    const settlePromise = (action: string, box: MessageBoxModel) => {
      if (options.callback) options.callback(action, box.showInput ? box.inputValue : box)
      else if (action !== 'confirm') reject(action)
      else resolve(box.showInput ? { value: box.inputValue, action } : action)
    }
    // The message box is a singleton: a second call replaces the first.
    currentBox?.closeBox()
    const container = document.body.appendChild(document.createElement('div'))
    currentBox = create(MessageBoxView, {
      data: { ...DEFAULTS, ...appDefaults, ...options, settle: settlePromise },
    }).$mount(container)
  })
}

function createPreset(presetOptions: object) {
  return (message: Untyped, title?: Untyped, options?: Untyped) =>
    openMessageBox({ message, ...presetOptions, ...(typeof title === 'object' ? title : { title, ...options }) })
}

export const alert = createPreset({ closeOnPressEscape: false, closeOnClickModal: false })
export const confirm = createPreset({ showCancelButton: true })
export const prompt = createPreset({ showCancelButton: true, showInput: true })
export const MessageBox = Object.assign(openMessageBox, {
  alert,
  confirm,
  prompt,
  close: () => void currentBox?.closeBox(),
  setDefaults: (defaults: object) => void (appDefaults = defaults),
})
