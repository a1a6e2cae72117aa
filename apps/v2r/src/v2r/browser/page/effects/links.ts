// Intercepts the clicks that would download a file, open a window or open a native picker.
import { wrapMethod } from '../core/patch.ts'
import { isOwnWindow, recordDestination, recordDownload } from './destinations.ts'

type Link = HTMLAnchorElement | SVGAElement

function interceptLinkClick(link: Link | null | undefined, event: MouseEvent): void {
  // An event that can't be cancelled reaches the browser, whose `navigate` event is recorded.
  if (!link || event.defaultPrevented || !event.cancelable) return
  const url = typeof link.href === 'string' ? link.href : link.href.baseVal
  const hasModifier = event.shiftKey || event.ctrlKey || event.metaKey
  if (link.hasAttribute('download') && !url.startsWith('javascript:'))
    recordDownload(link.getAttribute('download'), url)
  else if (link instanceof HTMLAnchorElement && (!isOwnWindow(link.target) || hasModifier)) window.open(url)
  else return
  event.preventDefault()
}

/** A click on a detached link, or one that does not bubble as FileSaver's, never reaches the window's listener. */
function interceptUnobservableClicks(): void {
  wrapMethod(HTMLAnchorElement.prototype, 'click', function (click) {
    if (this.isConnected || !this.href) return click()
    this.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true }))
  })
  wrapMethod(HTMLAnchorElement.prototype, 'dispatchEvent', function (dispatchEvent, event) {
    const isClick = event instanceof MouseEvent && event.type === 'click'
    if (!isClick || (event.bubbles && this.isConnected) || !this.href) return dispatchEvent(event)
    this.addEventListener('click', (click) => interceptLinkClick(this, click), { once: true })
    dispatchEvent(new MouseEvent('click', { bubbles: event.bubbles, cancelable: true }))
    return true
  })
}

export function installLinkCapture(): void {
  // Without the native dialog, a library falls back on a download link.
  Reflect.deleteProperty(window, 'showSaveFilePicker')
  interceptUnobservableClicks()
  window.open = (url) => {
    recordDestination('opens a window at', url ?? '')
    return null
  }
  addEventListener('click', (event) => {
    if (event.defaultPrevented) return
    // The target may be the window or the document.
    const target = event.target as Partial<Element>
    interceptLinkClick(target.closest?.<Link>('a[href]'), event)
    if (target.matches?.('input[type=file], input[type=color]')) event.preventDefault()
  })
}
