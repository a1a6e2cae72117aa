// `fetch` and `sendBeacon` on top of the request queue.
import { native } from '../core/natives.ts'
import { trackPromise } from '../scheduling/activity.ts'
import { enqueueRequest } from './requestQueue.ts'

const NULL_BODY_STATUSES = [204, 205, 304]

/** Reads the body of `request`, and removes from `headers` a multipart boundary, which is random. */
async function readRequestBody(request: Request, headers: Headers): Promise<BodyInit> {
  const contentType = request.headers.get('content-type') ?? ''
  if (/^multipart\/form-data;\s*boundary=-+WebKit/.test(contentType)) {
    headers.delete('content-type')
    return trackPromise(request.formData())
  }
  return trackPromise<BodyInit>(/^text\/|json|urlencoded/.test(contentType) ? request.text() : request.blob())
}

export function installFetch(): void {
  window.fetch = async (input, options = {}) => {
    const request = new Request(input, options)
    const { method, url, signal } = request
    if (!url.startsWith('http')) return trackPromise(native.fetch(request))
    const headers = new Headers(options.headers ?? (input as Partial<Request>).headers)
    const isStreamed = options.body == null || options.body instanceof ReadableStream
    const body = isStreamed ? request.body && (await readRequestBody(request, headers)) : options.body
    return new Promise((resolve, reject) => {
      signal.throwIfAborted()
      const isBeacon = request.mode === 'no-cors'
      const cancelRequest = enqueueRequest({ method, url, headers, body, isBeacon }, (incoming) => {
        if (!incoming.status) return reject(new TypeError('Failed to fetch'))
        const response = new Response(NULL_BODY_STATUSES.includes(incoming.status) ? null : incoming.body, incoming)
        resolve(Object.defineProperty(response, 'url', { value: url }))
      })
      signal.addEventListener('abort', () => {
        cancelRequest()
        reject(signal.reason)
      })
    })
  }
  navigator.sendBeacon = (url, body) => {
    enqueueRequest({ method: 'POST', url, headers: new Headers(), body, isBeacon: true }, () => {})
    return true
  }
  // A service worker would answer requests without the queue.
  Reflect.deleteProperty(Navigator.prototype, 'serviceWorker')
}
