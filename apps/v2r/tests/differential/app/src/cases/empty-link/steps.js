export default async user => {
  await user.click('#other')
  await user.travel(() => (location.hash = ''))
}
