import { createWritableProps } from './defaults'
import { i18n, use } from './locale'
import { Loading } from './loading'
import { Message, Notification } from './message'
import { alert, confirm, MessageBox, prompt } from './MessageBox'
import { settings } from './theme'

const services = {
  $message: Message,
  $notify: Notification,
  $msgbox: MessageBox,
  $alert: alert,
  $confirm: confirm,
  $prompt: prompt,
}

/** The plug-in that the entry module installs. Its options set the locale and the default size. */
const ui: Untyped = {
  Message,
  MessageBox,
  Notification,
  Loading,
  locale: use,
  i18n,
  install(app: Untyped, options: Untyped = {}) {
    use(options.locale)
    i18n(options.i18n)
    Object.assign(settings, { size: options.size ?? '', zIndex: options.zIndex ?? settings.zIndex })
    Object.assign(app.globals, services)
    Loading.install(app)
  },
}

export default new Proxy(ui, {
  get: (target, name) =>
    target[name] ?? (/^[A-Z]/.test(String(name)) ? { props: createWritableProps(`El${String(name)}`) } : undefined),
})
