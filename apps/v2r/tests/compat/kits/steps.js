const CONTROLS = 'button, a, input, select, th, td, li, label, [role]'
const STEP_COUNT = 45

/** Operates the first controls in order and then scattered ones. Controls that just appeared, as in a dialog, go first. */
export default async function (user) {
  const seen = new WeakSet()
  await user.wait(2000)
  for (let step = 0; step < STEP_COUNT; step++) {
    const controls = [...document.querySelectorAll(CONTROLS)].filter(control => control.checkVisibility())
    const added = step ? controls.filter(control => !seen.has(control)) : []
    controls.forEach(control => seen.add(control))
    const candidates = added.length && step % 3 ? added : controls
    const control = candidates[(step < 20 && candidates === controls ? step : step * 37) % candidates.length]
    if (control.matches('input[type=text]:not([readonly]), input:not([type], [readonly])')) await user.type(control, `${control.value}1`)
    if (control.matches('select')) {
      control.selectedIndex = (control.selectedIndex + 1) % control.length
      await user.send(control, new Event('change', { bubbles: true }))
    }
    for (const type of ['mousedown', 'mouseup']) control.dispatchEvent(new MouseEvent(type, { bubbles: true }))
    console.log('step', step, control.localName, control.textContent.trim().slice(0, 20))
    await user.click(control)
    await user.wait(1000)
  }
}
