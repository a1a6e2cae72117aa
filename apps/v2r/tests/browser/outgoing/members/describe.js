const MEMBERS = 'type offsetX offsetY x y isComposing inputType data bubbles eventPhase composed'.split(' ')

export function describeEvent(event) {
  const values = MEMBERS.map((name) => `${name}=${event[name]}`)
  return [event.constructor.name, event.target.localName, 'offsetX' in event, ...values].join(' ')
}
