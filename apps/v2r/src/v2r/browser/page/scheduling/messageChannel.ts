// React's scheduler and Vue 2.5's continue their work through a message channel.
import { native } from '../core/natives.ts'
import { wrapMethod } from '../core/patch.ts'
import { activity } from './activity.ts'

function trackMessages(sender: MessagePort, receiver: MessagePort): void {
  let pendingCount = 0
  wrapMethod(sender, 'postMessage', (postMessage, ...args) => {
    if (receiver.onmessage) {
      pendingCount++
      activity.pendingMessageCount++
    }
    activity.counter++
    postMessage(...args)
  })
  receiver.addEventListener('message', () => {
    if (!pendingCount) return
    pendingCount--
    activity.pendingMessageCount--
  })
}

export function installMessageChannel(): void {
  Object.assign(window, {
    // Not a method, which `new` would reject.
    MessageChannel: function () {
      const channel = new native.MessageChannel()
      trackMessages(channel.port1, channel.port2)
      trackMessages(channel.port2, channel.port1)
      return channel
    },
  })
}
