export default async user => {
  await user.wait()
  for (const { id } of document.querySelectorAll('button')) {
    // Twice to the end, and then interrupted.
    for (const pause of [undefined, undefined, ...(id === 'modal' ? [] : [50, 50, undefined, undefined])]) {
      await user.click(`#${id}`)
      await user.wait(pause)
    }
  }
}
