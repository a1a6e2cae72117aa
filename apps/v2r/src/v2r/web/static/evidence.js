// Links source lines to their output lines, and enlarges screenshots. Reports embed this script.

const getClaims = line => line.dataset.claims?.split(' ') ?? []

function scrollToLine(line, height) {
  const pane = line.closest('.pane')
  const top = line.getBoundingClientRect().top - pane.getBoundingClientRect().top
  const isVisible = top > 40 && top < pane.clientHeight - 30
  if (height !== undefined || !isVisible) pane.scrollTop += top - (height ?? pane.clientHeight / 2)
  return isVisible ? top : pane.clientHeight / 2
}

function selectLine(line) {
  const [narrowest] = getClaims(line)
  const lines = [...line.closest('.panes').querySelectorAll('li')]
  for (const other of lines) {
    other.classList.toggle('linked', getClaims(other).includes(narrowest))
    other.classList.toggle('picked', other === line)
  }
  const height = scrollToLine(line)
  const counterpart = lines.find(other => other.matches('.linked') && other.closest('.pane') !== line.closest('.pane'))
  if (counterpart) scrollToLine(counterpart, height)
}

function enlargeImage(image) {
  const dialog = document.createElement('dialog')
  dialog.append(image.cloneNode())
  dialog.addEventListener('click', () => dialog.close())
  dialog.addEventListener('close', () => dialog.remove())
  document.body.append(dialog)
  dialog.showModal()
}

document.addEventListener('click', ({ target }) => {
  const [line, zoom, link] = ['.listing li', '.zoom', 'a[href^="#page-"]'].map(selector => target.closest(selector))
  if (line) selectLine(line)
  if (zoom) enlargeImage(zoom.firstElementChild)
  if (link) document.querySelector(link.hash).open = true
})

document.addEventListener('keydown', event => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  if (!step || !event.target.matches('.pane')) return
  const lines = [...event.target.querySelectorAll('li')]
  const next = lines[lines.findIndex(line => line.matches('.picked')) + step]
  if (next) selectLine(next)
  event.preventDefault()
})
