const disposers = new WeakMap<HTMLElement, () => void>()

function findScrollContainer(element: HTMLElement): HTMLElement {
  const isScrollable = /scroll|auto/.test(getComputedStyle(element).overflowY)
  return isScrollable || !element.parentElement ? element : findScrollContainer(element.parentElement)
}

/** Calls the bound function when the end of the list scrolls into view. */
export const infiniteScroll = {
  inserted(element: HTMLElement, { value: load }: Untyped, { context }: Untyped) {
    // The attribute holds a literal value, or the name of a member of the component.
    const getSetting = (name: string) => {
      const attributeValue = element.getAttribute(`infinite-scroll-${name}`)
      return attributeValue === null ? undefined : (context[attributeValue] ?? attributeValue)
    }
    const isEnabled = (value: unknown) => value !== 'false' && Boolean(value)
    const scroller = findScrollContainer(element)
    const isPage = scroller === document.documentElement
    const loadIfNearEnd = () => {
      if (isEnabled(getSetting('disabled')) || !element.getClientRects().length) return
      const bottom = isPage
        ? innerHeight
        : scroller.getBoundingClientRect().top + scroller.clientTop + scroller.clientHeight
      const remainingDistance =
        scroller === element
          ? element.scrollHeight - element.scrollTop - element.clientHeight
          : element.getBoundingClientRect().bottom - bottom
      if (remainingDistance <= Number(getSetting('distance') ?? 0) + 1) load.call(context)
      else contentObserver.disconnect()
    }
    let timer: ReturnType<typeof setTimeout> | undefined
    let checkedAt = -Infinity
    const scheduleCheck = () => {
      const delayMs = checkedAt + Number(getSetting('delay') ?? 200) - Date.now()
      const runCheck = () => {
        checkedAt = Date.now()
        loadIfNearEnd()
      }
      clearTimeout(timer)
      if (delayMs < 0) runCheck()
      else timer = setTimeout(runCheck, delayMs)
    }
    const source = isPage ? window : scroller
    const contentObserver = new MutationObserver(scheduleCheck)
    source.addEventListener('scroll', scheduleCheck)
    if (isEnabled(getSetting('immediate') ?? true)) {
      contentObserver.observe(scroller, { childList: true, subtree: true })
      scheduleCheck()
    }
    disposers.set(element, () => {
      clearTimeout(timer)
      contentObserver.disconnect()
      source.removeEventListener('scroll', scheduleCheck)
    })
  },
  unbind: (element: HTMLElement) => disposers.get(element)?.(),
}

export const InfiniteScroll = { install: (app: Untyped) => app.directive('infinite-scroll', infiniteScroll) }
