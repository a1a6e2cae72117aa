const listenersByElement = new Map<Element, Listener>()

let mouseDownTarget: Node | null = null
document.addEventListener('mousedown', (event) => (mouseDownTarget = event.target as Node))
document.addEventListener('mouseup', (event) => {
  for (const [element, listener] of listenersByElement) {
    if (!element.contains(mouseDownTarget) && !element.contains(event.target as Node)) listener?.()
  }
})

const registerListener = (element: Element, { value }: Untyped) => void listenersByElement.set(element, value)

/** Calls the bound function when both mousedown and mouseup occur outside the element. */
export const clickOutside = {
  bind: registerListener,
  update: registerListener,
  unbind: (element: Element) => listenersByElement.delete(element),
}
