export default async user => {
  const call = listener => {
    addEventListener('call', listener, { once: true })
    return user.send(window, new Event('call'))
  }
  const visit = path => user.travel(() => (location.hash = path))
  await call(mountRoot)
  await call(mountRoot)
  await visit('/other')
  await call(destroyRoot)
  await visit('/')
  await call(destroyRoot)
  await visit('/other')
  await call(mountRoot)
  await visit('/')
}
