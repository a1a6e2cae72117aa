// Init script. Returns the markup and a hash of each canvas, once both have been stable for longer than any throttle.
window.observeStablePage = async () => {
  const STABLE_MS = 200
  // Scope attributes are named differently, and the libraries generate ids from a counter or at random.
  const isCompared = ({ name, value }) => !/^(data-[vs]-|_echarts_instance_$)/.test(name) && (value || name !== 'class')
  const maskIds = text => text.replace(/(title|clip|mask)-[^\s")]{4,}/g, '$1-ID')

  function serializeAttribute(element, { name, value }) {
    if (name === 'class') return `class=${[...element.classList].sort()}`
    if (name === 'style') return `style=${[...element.style].sort().map(key => `${key}:${element.style.getPropertyValue(key)}`)}`
    return `${name}=${maskIds(value)}`
  }

  function describeElement(element) {
    const attributes = [...element.attributes].filter(isCompared).map(each => serializeAttribute(element, each))
    const { x, y, width, height } = element.getBoundingClientRect()
    const text = element.children.length ? '' : element.textContent
    return [element.localName, ...attributes.sort(), x, y, width, height, getComputedStyle(element).color, text].join(' ')
  }

  const hashText = text => [...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 0)
  const observePage = () => ({
    markup: [...document.querySelectorAll('body :not(script)')].map(describeElement),
    canvases: [...document.querySelectorAll('canvas')].map(canvas => hashText(canvas.toDataURL())),
    instanceCount: window.countInstances?.() ?? 0,
  })
  const waitForFrame = () => new Promise(requestAnimationFrame)

  for (let previous; ; ) {
    await waitForFrame().then(waitForFrame)
    const current = observePage()
    if (JSON.stringify(current) === previous) return current
    previous = JSON.stringify(current)
    await new Promise(resolve => setTimeout(resolve, STABLE_MS))
  }
}
