// WebSocket and EventSource never connect. Opening, closing and every sent message are recorded as effects.
import { describeData } from '../content/bodies.ts'
import { isBuffer } from '../content/bytes.ts'
import { canonicalizeUrl } from '../content/canonical.ts'
import { defineEventHandlers } from '../core/patch.ts'
import { recordEffect } from '../effects/effectLog.ts'
import { addTimer } from '../scheduling/clock.ts'

const SOCKET_STATES = { CONNECTING: 0, OPEN: 1, CLOSING: 2, CLOSED: 3 }
const SOURCE_STATES = { CONNECTING: 0, OPEN: 1, CLOSED: 2 }
// An original that runs in a development server opens this socket too.
const DEVELOPMENT_PROTOCOL = /^vite-(hmr|ping)$/

class RecordedStream extends EventTarget {
  readyState = 0
  url: string

  constructor(url: string | URL) {
    super()
    this.url = String(url)
    defineEventHandlers(this, ['open', 'message', 'error', 'close'])
  }
}

class RecordedSocket extends RecordedStream {
  binaryType = 'blob'
  bufferedAmount = 0
  extensions = ''
  protocol = ''

  constructor(url: string | URL, protocols: string | string[] = []) {
    super(url)
    const [protocol = ''] = [protocols].flat()
    if (DEVELOPMENT_PROTOCOL.test(protocol)) return
    recordEffect(`opens a WebSocket to ${canonicalizeUrl(url)}`)
    addTimer(() => this.#completeHandshake(protocol), 0)
  }

  #completeHandshake(protocol: string): void {
    if (this.readyState !== SOCKET_STATES.CONNECTING) return
    this.readyState = SOCKET_STATES.OPEN
    this.protocol = protocol
    this.dispatchEvent(new Event('open'))
  }

  send(data: unknown): void {
    if (this.readyState === SOCKET_STATES.CONNECTING) {
      throw new DOMException('The WebSocket is still in CONNECTING state.', 'InvalidStateError')
    }
    if (this.readyState !== SOCKET_STATES.OPEN) return
    const isBinary = data instanceof Blob || isBuffer(data)
    // A new Blob drops the media type, which a WebSocket frame does not carry.
    const description = describeData(isBinary ? new Blob([data]) : String(data))
    recordEffect(`sends ${isBinary ? 'bytes' : 'text'} to ${canonicalizeUrl(this.url)}:`, description)
  }

  close(code?: number, reason = ''): void {
    if (this.readyState >= SOCKET_STATES.CLOSING) return
    recordEffect('closes a WebSocket', `${code ?? ''} ${reason}`.trim())
    this.readyState = SOCKET_STATES.CLOSING
    addTimer(() => {
      this.readyState = SOCKET_STATES.CLOSED
      this.dispatchEvent(new CloseEvent('close', { code: code ?? 1005, reason, wasClean: true }))
    }, 0)
  }
}

class RecordedEventSource extends RecordedStream {
  constructor(url: string | URL) {
    super(url)
    recordEffect(`opens a EventSource to ${canonicalizeUrl(url)}`)
  }

  close(): void {
    this.readyState = SOURCE_STATES.CLOSED
    recordEffect('closes a EventSource')
  }
}

export function installSockets(): void {
  for (const owner of [RecordedSocket, RecordedSocket.prototype]) Object.assign(owner, SOCKET_STATES)
  for (const owner of [RecordedEventSource, RecordedEventSource.prototype]) Object.assign(owner, SOURCE_STATES)
  Object.assign(window, { WebSocket: RecordedSocket, EventSource: RecordedEventSource })
}
