// One button for each way out. It sends 120 twice, and then 121.
const socket = new WebSocket('ws://app.localhost/feed')
const createCsv = (text) => new Blob([text], { type: 'text/csv' })
const createLink = (href) => Object.assign(document.createElement('a'), { href, download: 'a.csv' })
const toBinary = (text) => Uint8Array.of(0, 255, Number(text))
const post = (body) => fetch('/api/up', { method: 'POST', body }).catch(() => {})
const createSvg = (width) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}">\n  <rect fill="#f00"/>\n</svg>\n`

function createForm(text) {
  const form = new FormData()
  form.append('file', createCsv(text), 'a.csv')
  return form
}

const senders = {
  blobLink(text) {
    const link = createLink(URL.createObjectURL(createCsv(text)))
    link.click()
    URL.revokeObjectURL(link.href)
  },
  dataLink: (text) => createLink(`data:text/csv;charset=utf-8,${text}`).click(),
  attachedLink(text) {
    const link = document.body.appendChild(createLink(URL.createObjectURL(createCsv(text))))
    link.target = '_blank'
    link.click()
    link.remove()
  },
  fileSaver(text) {
    const link = createLink(URL.createObjectURL(createCsv(text)))
    setTimeout(() => link.dispatchEvent(new MouseEvent('click')))
  },
  serverFile: (text) => createLink(`/api/export?amount=${text}`).click(),
  longFile: (text) => createLink(URL.createObjectURL(createCsv('x'.repeat(100_000) + text))).click(),
  canvas(text) {
    const canvas = Object.assign(document.createElement('canvas'), { width: Number(text) })
    canvas.toBlob((blob) => createLink(URL.createObjectURL(blob)).click())
  },
  newWindow: (text) => window.open(URL.createObjectURL(createCsv(text))),
  blobBody: (text) => post(createCsv(text)),
  bufferBody: (text) => post(toBinary(text).buffer),
  formPart: (text) => post(createForm(text)),
  requestForm: (text) => fetch(new Request('/api/up', { method: 'POST', body: createForm(text) })).catch(() => {}),
  requestBytes: (text) => fetch(new Request('/api/up', { method: 'PUT', body: toBinary(text) })).catch(() => {}),
  xhrFile(text) {
    const request = new XMLHttpRequest()
    request.open('PUT', '/api/up')
    request.send(new File([toBinary(text)], 'a.bin'))
  },
  beacon: (text) => navigator.sendBeacon('/api/up', createCsv(text)),
  writeText: (text) => navigator.clipboard.writeText(text),
  writeItem: (text) => navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]),
  copyCommand(value) {
    const field = document.body.appendChild(Object.assign(document.createElement('textarea'), { value }))
    field.select()
    document.execCommand('copy')
    field.remove()
  },
  copyListener(text) {
    const fillClipboard = (event) => {
      event.clipboardData.setData('text/plain', text)
      event.preventDefault()
    }
    document.addEventListener('copy', fillClipboard, { once: true })
    document.execCommand('copy')
  },
  socketText: (text) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify({ amount: text })),
  socketBytes: (text) => socket.send(toBinary(text)),
  socketGreeting(text) {
    const other = new WebSocket('ws://app.localhost/other')
    other.onopen = () => other.send(text)
  },
  parentMessage: (text) => window.parent.postMessage({ amount: text }, '*'),
  svgBase64: (text) => localStorage.setItem('logo', `data:image/svg+xml;base64,${btoa(createSvg(text))}`),
  svgPercent(text) {
    const compact = createSvg(text).trim().replace(/>\s+</g, '><').replaceAll('"', "'")
    localStorage.setItem('logo', `data:image/svg+xml,${encodeURIComponent(compact)}`)
  },
  svgFile: (text) => localStorage.setItem('logo', `/${text}.svg`),
}

for (const [name, send] of Object.entries(senders)) {
  const texts = ['120', '120', '121']
  const button = Object.assign(document.createElement('button'), { id: name, textContent: name })
  button.onclick = () => send(texts.shift())
  document.body.append(button)
}
