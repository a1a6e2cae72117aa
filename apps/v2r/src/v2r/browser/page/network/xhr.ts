// XMLHttpRequest on top of the request queue.
import { defineEventHandlers } from '../core/patch.ts'
import { clock } from '../scheduling/clock.ts'
import { mockLibrary } from './mockLibrary.ts'
import { enqueueRequest, type IncomingResponse, type OutgoingRequest } from './requestQueue.ts'

const XHR_STATES = { UNSENT: 0, OPENED: 1, HEADERS_RECEIVED: 2, LOADING: 3, DONE: 4 }
const XHR_EVENTS = ['readystatechange', 'loadstart', 'progress', 'load', 'error', 'abort', 'timeout', 'loadend']

class RecordedRequest extends EventTarget {
  #request: OutgoingRequest | null = null
  #responseHeaders = new Headers()
  #cancelRequest: (() => void) | null = null
  upload = new EventTarget()
  readyState = XHR_STATES.UNSENT
  status = 0
  statusText = ''
  response: unknown = ''
  responseText = ''
  responseType: XMLHttpRequestResponseType = ''
  responseURL = ''
  timeout = 0
  withCredentials = false

  constructor() {
    super()
    // Callbacks are captured only while a mock library is queried.
    if (clock.capturedCallbacks) mockLibrary.hasPassedThrough = true
    defineEventHandlers(this, XHR_EVENTS)
  }

  open(method: string, url: string | URL): void {
    this.#request = { method, url: String(url), headers: new Headers() }
    this.readyState = XHR_STATES.OPENED
    this.#dispatchProgress('readystatechange')
  }

  setRequestHeader(name: string, value: string): void {
    this.#request!.headers.append(name, value)
  }

  send(body: OutgoingRequest['body']): void {
    if (clock.capturedCallbacks) return
    this.#dispatchProgress('loadstart')
    this.#cancelRequest = enqueueRequest({ ...this.#request!, body }, (response) => this.#receiveResponse(response))
  }

  abort(): void {
    if (!this.#cancelRequest) return
    this.#cancelRequest()
    this.#finishRequest('abort')
  }

  getResponseHeader(name: string): string | null {
    return this.#responseHeaders.get(name)
  }

  getAllResponseHeaders(): string {
    return [...this.#responseHeaders].map(([name, value]) => `${name}: ${value}\r\n`).join('')
  }

  overrideMimeType(): void {}

  #receiveResponse({ status, headers, body }: IncomingResponse): void {
    if (!status) return this.#finishRequest('error')
    this.status = status
    this.#responseHeaders = new Headers(headers)
    this.responseURL = new URL(this.#request!.url, document.baseURI).href
    const getBytes = () => (typeof body === 'string' ? new TextEncoder().encode(body) : body)
    this.response = this.responseText = typeof body === 'string' ? body : new TextDecoder().decode(body)
    if (this.responseType === 'blob') this.response = new Blob([getBytes()], { type: headers['content-type'] })
    if (this.responseType === 'arraybuffer') this.response = getBytes().buffer
    if (this.responseType === 'json') {
      try {
        this.response = JSON.parse(this.responseText)
      } catch {
        this.response = null
      }
    }
    this.#finishRequest('load')
  }

  #finishRequest(outcome: 'load' | 'error' | 'abort'): void {
    this.#cancelRequest = null
    this.readyState = XHR_STATES.DONE
    for (const type of ['readystatechange', outcome, 'loadend']) this.#dispatchProgress(type)
  }

  #dispatchProgress(type: string): void {
    this.dispatchEvent(new ProgressEvent(type))
  }
}

export function installXmlHttpRequest(): void {
  for (const owner of [RecordedRequest, RecordedRequest.prototype]) Object.assign(owner, XHR_STATES)
  Object.defineProperty(window, 'XMLHttpRequest', {
    get: () => RecordedRequest,
    set(replacement: typeof mockLibrary.Request) {
      mockLibrary.Request = replacement === RecordedRequest ? null : replacement
    },
  })
}
