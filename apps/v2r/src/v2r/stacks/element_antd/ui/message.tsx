import { message as antMessage, notification } from 'antd'
import { isValidElement, type ReactNode } from 'react'
import { classNames, display } from '../runtime/markup'
import { getBlockClasses } from './adapter'
import { renderIcon } from './icons'

const TYPES = ['success', 'warning', 'info', 'error'] as const
type Show = (options?: Untyped) => { close(): void }
export type Notifier = Show & Record<(typeof TYPES)[number], Show> & { closeAll(): void }

/** A string is rendered as text unless `dangerouslyUseHTMLString` is set. */
function renderContent({ message, dangerouslyUseHTMLString }: Untyped): ReactNode {
  if (isValidElement(message)) return message
  if (dangerouslyUseHTMLString) return <div dangerouslySetInnerHTML={{ __html: message }} />
  return display(message instanceof Error ? String(message) : message)
}

/** Notifications and message boxes wrap plain text in a paragraph. */
export function renderParagraph(options: Untyped): ReactNode {
  const content = renderContent(options)
  return isValidElement(content) ? content : content && <p>{content}</p>
}

let lastKey = 0

function createNotifier(
  open: (options: Untyped, key: number, closeNotice: () => void) => void,
  destroy: Listener,
): Notifier {
  const closeHandlers = new Set<() => void>()
  const normalizeOptions = (messageOrOptions: Untyped) =>
    typeof messageOrOptions === 'object' && !isValidElement(messageOrOptions)
      ? { ...messageOrOptions }
      : { message: messageOrOptions }
  const showNotice: Show = (messageOrOptions) => {
    const options = normalizeOptions(messageOrOptions)
    const key = ++lastKey
    const closeNotice = () => {
      if (!closeHandlers.delete(closeNotice)) return
      destroy(key)
      options.onClose?.(instance)
    }
    const instance = { ...options, close: closeNotice }
    closeHandlers.add(closeNotice)
    open(options, key, closeNotice)
    return instance
  }
  const typedMethods = TYPES.map((type) => [
    type,
    (messageOrOptions: Untyped) => showNotice({ ...normalizeOptions(messageOrOptions), type }),
  ])
  return Object.assign(showNotice, Object.fromEntries(typedMethods), {
    closeAll: () => closeHandlers.forEach((closeNotice) => closeNotice()),
  })
}

const validateType = (type: Untyped) => (TYPES.includes(type) ? type : undefined)

export const Message = createNotifier((options, key, closeNotice) => {
  const type = validateType(options.type) ?? 'info'
  antMessage.open({
    key,
    type,
    icon: renderIcon(options.iconClass || `el-icon-${type}`, 'el-message__icon'),
    className: classNames(getBlockClasses('el-message', !options.iconClass && type), options.customClass, {
      'is-center': options.center,
      'is-closable': options.showClose,
    }),
    classNames: { title: 'el-message__content' },
    duration: (options.duration ?? 3000) / 1000,
    onClose: closeNotice,
    content: (
      <>
        {renderContent(options)}
        {options.showClose && <i className="el-message__closeBtn el-icon-close" onClick={closeNotice} />}
      </>
    ),
  })
}, antMessage.destroy)

const PLACEMENTS = { 'top-left': 'topLeft', 'bottom-left': 'bottomLeft', 'bottom-right': 'bottomRight' } as const

export const Notification = createNotifier((options, key, closeNotice) => {
  const type = validateType(options.type)
  const color = type && `var(--ui-color-${type === 'error' ? 'danger' : type})`
  notification.open({
    key,
    type,
    icon: (type || options.iconClass) && (
      <i
        className={classNames('el-notification__icon', type && `el-icon-${type}`, options.iconClass)}
        style={{ color }}
      />
    ),
    className: classNames('el-notification', options.customClass),
    classNames: {
      section: 'el-notification__group',
      title: 'el-notification__title',
      description: 'el-notification__content',
    },
    title: options.title,
    description: renderParagraph(options),
    placement: PLACEMENTS[options.position as keyof typeof PLACEMENTS],
    duration: (options.duration ?? 4500) / 1000,
    closable: options.showClose !== false,
    onClick: options.onClick,
    onClose: closeNotice,
  })
}, notification.destroy)
