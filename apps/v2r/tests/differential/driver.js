// Init script for both apps. It simulates user actions, and records the DOM and the log after each step. Timers and
// animation frames use a virtual clock, so every stage of a transition is recorded regardless of CPU load.
;(() => {
  const CONTROL_SELECTOR = 'button, a[href], input, textarea, select, [data-control]'
  const trace = []
  const warnings = []
  const timers = new Map()
  let events = []
  let now = 0
  let lastTimerId = 0

  const logEvent = (...values) =>
    void events.push(values.map(value => (typeof value === 'string' ? value : String(JSON.stringify(value)))).join(' '))
  console.log = logEvent
  console.error = (...values) => {
    if (values[0] instanceof Error) logEvent('error:', values[0].message)
    else warnings.push(values.join(' ').slice(0, 400))
  }
  addEventListener('error', event => logEvent('uncaught:', event.error?.message))
  addEventListener('unhandledrejection', event => logEvent('rejected:', event.reason?.message))

  window.setTimeout = (callback, delay = 0, ...values) => {
    timers.set(++lastTimerId, { callback: () => callback(...values), dueTime: now + delay })
    return lastTimerId
  }
  window.requestAnimationFrame = callback => setTimeout(callback, 16)
  window.clearTimeout = window.cancelAnimationFrame = id => timers.delete(id)

  const waitForNextTask = () =>
    new Promise(resolve => {
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = resolve
      port2.postMessage(null)
    })

  function serializeAttributes(element) {
    const attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]))
    attributes.class = [...element.classList].sort().join(' ')
    attributes.style = [...element.style].sort().map(name => `${name}:${element.style.getPropertyValue(name)}`).join(';')
    if (element.matches('input, textarea, select')) attributes.value = element.value
    if (element.matches('input')) attributes.checked = element.checked ? 'yes' : ''
    if (element.matches('option')) attributes.selected = element.selected ? 'yes' : ''
    // A hidden element is blurred only in a later frame.
    if (element === document.activeElement && element !== document.body && element.checkVisibility()) attributes.focused = 'yes'
    if (element.hasAttribute('data-colour')) attributes['data-colour'] = getComputedStyle(element).color
    return Object.entries(attributes)
      .filter(([name, value]) => !/^data-[vs]-/.test(name) && (value || !/^(class|style|value|checked|selected)$/.test(name)))
      .map(([name, value]) => (typeof element[name] === 'boolean' && element[name] ? ` ${name}` : ` ${name}="${value}"`))
      .sort()
      .join('')
  }

  function serializeNode(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches('script')) return ''
    return `<${node.localName}${serializeAttributes(node)}>${[...node.childNodes].map(serializeNode).join('')}</${node.localName}>`
  }

  async function recordStep(step) {
    for (let round = 0; round < 3; round++) await waitForNextTask()
    // Collapse whitespace, and trim it at the edges of the body.
    const page = serializeNode(document.body).replace(/\s+/g, ' ').replace(/ (<\/body>)|(<body>) /g, '$1$2')
    const url = location.href.slice(location.origin.length)
    const previousStep = trace.at(-1)
    if (step || events.length || page !== previousStep.page) trace.push({ step: step ?? 'later', page, events, url })
    events = []
  }

  /** Advances the virtual clock by `duration`. The default is long enough to run all timers. */
  async function advanceClock(duration = 3_600_000) {
    const end = now + duration
    for (let round = 0; round < 50; round++) {
      const dueTime = Math.min(...[...timers.values()].map(timer => timer.dueTime))
      if (dueTime > end) break
      now = dueTime
      for (const [id, timer] of [...timers]) if (timer.dueTime === dueTime && timers.delete(id)) timer.callback()
      await recordStep()
    }
    now = end
  }

  const dispatchDomEvent = (element, type) => element.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }))
  const findElement = target => (typeof target === 'string' ? document.querySelector(target) : target)
  const setNativeValue = (field, text) => Reflect.set(Object.getPrototypeOf(field), 'value', text, field)

  const user = {
    wait: advanceClock,
    async click(target) {
      findElement(target).click()
      await recordStep(`click ${findElement(target)?.id ?? ''}`)
    },
    async send(target, event) {
      findElement(target).dispatchEvent(event)
      await recordStep(event.type)
    },
    async type(target, text) {
      setNativeValue(findElement(target), text)
      dispatchDomEvent(findElement(target), 'input')
      await recordStep(`type ${text}`)
    },
    /** Calls `move` and waits for `popstate`, since history traversal is asynchronous. */
    async travel(move) {
      await new Promise(resolve => (addEventListener('popstate', resolve, { once: true }), move()))
      await recordStep('travel')
    },
    /** Operates the control at `index`: selects the next option, types a character, or clicks. */
    async use(index) {
      const controls = document.querySelectorAll(CONTROL_SELECTOR)
      const control = controls[index % controls.length]
      if (!control) return
      if (control.matches('select')) control.selectedIndex = (control.selectedIndex + 1) % control.length
      if (control.matches('textarea, input:not([type=checkbox], [type=radio])')) setNativeValue(control, `${control.value}1`)
      if (control.matches('select, textarea, input:not([type=checkbox], [type=radio])')) {
        dispatchDomEvent(control, 'input')
        await waitForNextTask()
        dispatchDomEvent(control, 'change')
      } else control.click()
      await recordStep(`use ${index % controls.length} ${control.id || control.textContent.trim().slice(0, 30)}`)
      await advanceClock()
    },
  }

  /** The default steps: operates every control in order, twice. */
  async function useAllControls() {
    await advanceClock()
    for (let round = 0; round < 2; round++) {
      for (let index = 0; index < Math.min(document.querySelectorAll(CONTROL_SELECTOR).length, 40); index++) {
        await user.use(index)
      }
    }
  }

  window.drive = async (name, steps) => {
    try {
      await start(name)
      await recordStep('start')
      if (Array.isArray(steps)) for (const index of steps) await user.use(index)
      else await (steps ? (await import(`data:text/javascript,${encodeURIComponent(steps)}`)).default : useAllControls)(user)
    } catch (error) {
      return { trace, warnings, failure: error.stack }
    }
    return { trace, warnings, failure: null }
  }
})()
