const dialog = document.querySelector('.message-box')
const get = (url, options) => fetch(url, options).catch(() => {})
const append = (tag, properties) => document.body.append(Object.assign(document.createElement(tag), properties))
const show = (value) => append('p', { textContent: JSON.stringify(value) })
window.show = show

// Like a mock library: it answers one URL, and passes the others on.
const PageRequest = XMLHttpRequest
window.XMLHttpRequest = class {
  open(_, url) {
    if (url.endsWith('/api/mocked')) Object.assign(this, { readyState: 4, status: 200 })
  }
  setRequestHeader() {}
  send() {
    this.responseText = JSON.stringify({ secretAccessKey: ['Zq7x9', 'mocked'].join('-') })
  }
}

const handlers = {
  labelled: () => get('/api/op/1'),
  chinese: () => get('/api/op/2'),
  titled: () => get('/api/op/3'),
  icon: () => get('/api/op/4'),
  confirmed: () => confirm('Are you sure?') && get('/api/op/5'),
  'open-dialog': () => (dialog.hidden = false),
  'dialog-ok': () => (dialog.hidden = true) && get('/api/op/6'),
  'dialog-cancel': () => (dialog.hidden = true) && get('/api/users?page=1'),
  deferred: () => setTimeout(() => Promise.resolve().then(() => get('/api/op/7')), 1500),
  xhr() {
    const request = new PageRequest()
    request.open('GET', '/api/deluser?id=1')
    request.send()
  },
  beacon: () => navigator.sendBeacon('/api/op/8'),
  image: () => append('img', { src: '/api/op/9' }),
  script: () => append('script', { src: '/api/users?do=remove&callback=show' }),
  frame: () => append('iframe', { src: '/api/users/1/delete' }),
  prefetch: () => append('link', { rel: 'prefetch', href: '/api/users/2/delete' }),
  style: () => append('link', { rel: 'stylesheet', href: '/api/users/3/delete' }),
  window: () => Object.assign(document.createElement('a'), { href: '/api/users/4/delete', target: '_blank' }).click(),
  navigation: () => location.assign('/api/users/5/delete'),
  view() {
    get('/api/items/7')
    append('img', { src: '/api/avatar/7' })
  },
  redirect: () => get('/api/moved'),
  reset: () => get('/api/users?page=1&name='),
  allowed: () => get('/api/cache/clear'),
  async credentials() {
    const settings = await (await fetch('/api/settings')).json()
    for (const url of ['/api/saved', '/api/mocked']) show(await (await fetch(url)).text())
    show(settings)
    append('script', { src: '/api/jsonp' })
    get(`/api/files?key=${settings.appKey}`, { headers: { 'X-Access-Key': 'Zq7x9-request-header' } })
    get('/api/proxy?url=' + encodeURIComponent('https://ann:Zq7x9-user@files.invalid/?appKey=Zq7x9-nested'))
    get('/api/soap', { method: 'POST', body: '<login><smtp_pass>Zq7x9-xml</smtp_pass></login>' })
  },
}
for (const [id, handler] of Object.entries(handlers)) document.getElementById(id).onclick = handler
get('/api/users?page=1')
