// Updates the `data-live` regions, and submits forms without navigation.
//
// It runs before the body is parsed, so that it misses no key event.

const REFRESH_INTERVAL_MS = 300
const findRegions = root => [...root.querySelectorAll('[data-live]')]
const joinIds = regions => regions.map(region => region.id).join()
// The last HTML received for each region id. An unchanged region is not replaced.
const htmlById = new Map()
let pendingUpdate = new Promise(resolve => document.addEventListener('DOMContentLoaded', resolve))
let queued = false
let toast
let toastTimer

function showToast(message, failed = false) {
  toast.textContent = message
  toast.classList.toggle('failed', failed)
  clearTimeout(toastTimer)
  toastTimer = setTimeout(() => toast.replaceChildren(), failed ? 15000 : 4000)
}

/** Replaces the content of `region`, preserving open, checked, value, focus and scroll state. */
function replaceRegion(region, updated) {
  const focused = region.contains(document.activeElement) ? document.activeElement : null
  const listFocusable = () => [...region.querySelectorAll('a[href], button, input, summary, [tabindex]')]
  const focusIndex = listFocusable().indexOf(focused)
  const atEnd = region.scrollTop + region.clientHeight > region.scrollHeight - 40
  for (const old of region.querySelectorAll('details[id], input[id]')) {
    const counterpart = updated.querySelector(`#${CSS.escape(old.id)}`)
    if (counterpart && old.matches('details')) counterpart.open = old.open
    else if (counterpart) Object.assign(counterpart, { checked: old.checked, value: old.value })
  }
  region.replaceChildren(...updated.childNodes)
  if (focused) {
    // Focus only the same control: the next Enter would press a different button at this index.
    const isSameControl = item => (focused.id ? item.id === focused.id : item.outerHTML === focused.outerHTML)
    const next = [listFocusable()[focusIndex], ...listFocusable()].find(item => item && isSameControl(item))
    ;(next ?? document.getElementById('content')).focus({ preventScroll: true })
  }
  if (atEnd && 'follow' in region.dataset) region.scrollTop = region.scrollHeight
}

async function updateRegions() {
  queued = false
  const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), 'text/html')
  const updated = findRegions(page)
  if (joinIds(updated) !== joinIds(findRegions(document))) return location.reload()
  for (const region of updated.filter(({ id, innerHTML }) => htmlById.get(id) !== innerHTML)) {
    htmlById.set(region.id, region.innerHTML)
    replaceRegion(document.getElementById(region.id), region)
  }
  await new Promise(resolve => setTimeout(resolve, REFRESH_INTERVAL_MS))
}

function scheduleUpdate() {
  if (queued) return
  queued = true
  pendingUpdate = pendingUpdate.then(updateRegions).catch(() => showOffline(true))
}

function showOffline(offline) {
  document.getElementById('offline').hidden = !offline
}

async function submitForm(form, submitter) {
  if (form.ariaBusy) return
  const body = new URLSearchParams(new FormData(form, submitter))
  form.ariaBusy = 'true'
  try {
    const response = await fetch(form.action, { method: 'POST', body })
    const isJson = response.headers.get('content-type') === 'application/json'
    const { message, location: next } = isJson ? await response.json() : { message: await response.text() }
    if (next) return location.assign(next)
    if (response.ok) form.reset()
    showToast(message, !response.ok)
    scheduleUpdate()
  } catch {
    showToast('The workbench does not respond. Is `v2r serve` still running?', true)
  } finally {
    form.ariaBusy = null
  }
}

function applyFilter(form) {
  history.replaceState(null, '', `${form.action}?${new URLSearchParams(new FormData(form))}`)
  scheduleUpdate()
}

document.addEventListener('submit', event => {
  event.preventDefault()
  if (event.target.method === 'post') submitForm(event.target, event.submitter)
  else applyFilter(event.target)
})

document.addEventListener('input', ({ target }) => {
  if (target.form?.matches('.filter')) applyFilter(target.form)
  for (const box of document.getElementsByName(target.dataset.ticks)) box.checked = target.checked
})

document.addEventListener('keydown', event => {
  if (event.key === 'Escape') {
    toast.replaceChildren()
    for (const menu of document.querySelectorAll('.menu[open]')) menu.open = false
  }
  // During IME composition, Enter confirms a word and must not submit.
  if (event.key === 'Enter' && event.target.matches('[data-sends]') && !event.shiftKey && !event.isComposing) {
    event.preventDefault()
    event.target.form.requestSubmit()
  }
})

// Browsers allow six connections per host, so a hidden tab closes its stream.
let events
function connectEvents() {
  events?.close()
  if (document.hidden) return
  events = new EventSource(document.body.dataset.events)
  events.onopen = () => showOffline(false)
  events.onerror = () => showOffline(true)
  events.onmessage = scheduleUpdate
}

document.addEventListener('DOMContentLoaded', () => {
  toast = document.getElementById('toast')
  for (const region of findRegions(document)) htmlById.set(region.id, region.innerHTML)
  for (const region of document.querySelectorAll('[data-follow]')) region.scrollTop = region.scrollHeight
  document.addEventListener('visibilitychange', connectEvents)
  connectEvents()
})
