export default async user => {
  const shared = { bubbles: true, cancelable: true }
  const keys = { Enter: 13, Escape: 27, Backspace: 8, PageDown: 34, a: 65, ArrowUp: 38, b: 66 }
  for (const ctrlKey of [false, true]) {
    for (const [key, keyCode] of Object.entries(keys)) await user.send('#field', new KeyboardEvent('keydown', { ...shared, key, keyCode, ctrlKey }))
  }
  for (const [type, button] of [['contextmenu', 2], ['mouseup', 1], ['click', 0], ['dblclick', 0], ['wheel', 0]]) {
    await user.send('#mouse', new MouseEvent(type, { ...shared, button, shiftKey: true }))
  }
}
