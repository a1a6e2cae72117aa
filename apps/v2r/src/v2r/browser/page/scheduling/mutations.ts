// Counts DOM mutations as activity, and waits for the resources that they add.
import { isElement } from '../core/dom.ts'
import { activity, LOAD_TIMEOUT_MS, trackEvent, trackPromise } from './activity.ts'

const RESOURCE_SELECTOR = 'img, script[src]:not([nomodule]), link[rel=stylesheet][href]'
const loadedResources = new WeakSet<EventTarget>()

function trackResource(element: Element): void {
  if (!element.isConnected) return
  if (element.matches('img')) {
    const image = element as HTMLImageElement
    image.loading = 'eager'
    if (!image.complete) trackPromise(image.decode()).catch(() => {})
  } else if (document.readyState !== 'loading' && !loadedResources.has(element)) {
    trackEvent(element, ['load', 'error'], LOAD_TIMEOUT_MS)
  }
}

function handleMutations(records: MutationRecord[]): void {
  activity.counter++
  activity.isDomDirty = true
  for (const { attributeName, target, addedNodes } of records) {
    if (attributeName === 'src' && isElement(target) && target.matches('img')) trackResource(target)
    for (const node of addedNodes) {
      if (!isElement(node)) continue
      const resources = node.matches(RESOURCE_SELECTOR) ? [node] : node.querySelectorAll('img')
      for (const resource of resources) trackResource(resource)
    }
  }
}

export function installMutationTracking(): void {
  for (const type of ['load', 'error']) {
    document.addEventListener(type, (event) => loadedResources.add(event.target!), true)
  }
  const options = { subtree: true, childList: true, attributes: true, characterData: true }
  new MutationObserver(handleMutations).observe(document, options)
}
