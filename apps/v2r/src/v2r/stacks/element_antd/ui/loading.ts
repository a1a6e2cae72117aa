// The mask is created with DOM calls, so it can cover elements that React does not manage.
import { classNames } from '../runtime/markup'
import './adapter'

interface Options {
  target?: Untyped
  fullscreen?: boolean
  lock?: boolean
  text?: string | null
  spinner?: string | null
  background?: string | null
  customClass?: string | null
}

function createMask(target: HTMLElement, { fullscreen, lock, text, spinner, background, customClass }: Options) {
  const createPart = (tag: string, className: string) => Object.assign(document.createElement(tag), { className })
  const mask = createPart('div', classNames('el-loading-mask', customClass, { 'is-fullscreen': fullscreen }))
  const label = createPart('p', 'el-loading-text')
  const setText = (labelText?: string | null) => void (label.textContent = labelText ?? '')
  mask.style.backgroundColor = background ?? ''
  mask.append(createPart('i', spinner || 'el-icon-loading'), label)
  setText(text)
  const { position, overflow } = target.style
  if (!fullscreen && /^(static|)$/.test(getComputedStyle(target).position)) target.style.position = 'relative'
  if (lock) target.style.overflow = 'hidden'
  target.append(mask)
  return {
    $el: mask,
    setText,
    set text(labelText: string) {
      setText(labelText)
    },
    close() {
      if (mask.parentNode) Object.assign(target.style, { position, overflow })
      mask.remove()
    },
  }
}

type Mask = ReturnType<typeof createMask>
let fullscreenMask: Mask | undefined

/** The fullscreen mask is a singleton. */
export function showLoading(options: Options = {}): Mask {
  const target = typeof options.target === 'string' ? document.querySelector(options.target) : options.target
  if (target && target !== document.body) return createMask(target, { ...options, fullscreen: false })
  if (!fullscreenMask?.$el.parentNode) fullscreenMask = createMask(document.body, { ...options, fullscreen: true })
  return fullscreenMask
}

const masks = new WeakMap<HTMLElement, Mask>()

function updateMask(element: HTMLElement, { value, modifiers = {} }: Untyped) {
  const getSetting = (name: string) => element.getAttribute(`element-loading-${name}`)
  if (!value) {
    masks.get(element)?.close()
    masks.delete(element)
  } else if (masks.get(element)?.$el.parentNode) masks.get(element)!.setText(getSetting('text'))
  else {
    const appearance = {
      text: getSetting('text'),
      spinner: getSetting('spinner'),
      background: getSetting('background'),
    }
    const target = modifiers.fullscreen ? document.body : element
    masks.set(element, createMask(target, { ...modifiers, ...appearance, customClass: getSetting('custom-class') }))
  }
}

export const loading = {
  bind: updateMask,
  update: updateMask,
  unbind: (element: HTMLElement) => updateMask(element, {}),
}

export const Loading = {
  directive: loading,
  service: showLoading,
  install(app: Untyped) {
    app.directive('loading', loading)
    app.globals.$loading = showLoading
  },
}
