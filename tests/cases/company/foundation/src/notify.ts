let region: HTMLElement | undefined

/** Shows a message to the user, in place of the one before. */
export function notify(message: string): void {
  region ??= document.body.appendChild(document.createElement('div'))
  region.className = 'foundation-notice'
  region.textContent = message
}
