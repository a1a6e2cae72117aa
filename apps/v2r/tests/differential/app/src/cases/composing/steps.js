export default async user => {
  await user.send('#name', new CompositionEvent('compositionstart', { bubbles: true }))
  await user.type('#name', 'ni')
  await user.click('#redraw')
  await user.type('#name', '你好')
  await user.send('#name', new CompositionEvent('compositionend', { bubbles: true }))
  await user.type('#name', '你好 ')
}
