const observers = new WeakMap<Element, Map<Listener, ResizeObserver>>()

export function addResizeListener(element: Element, listener: Listener) {
  const observer = new ResizeObserver(() => listener())
  observer.observe(element)
  observers.set(element, (observers.get(element) ?? new Map()).set(listener, observer))
}

export function removeResizeListener(element: Element, listener: Listener) {
  observers.get(element)?.get(listener)?.disconnect()
}
