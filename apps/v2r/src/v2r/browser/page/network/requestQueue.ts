// Intercepted requests wait in this queue until the step answers them.
import { describeBody, whenDescribed } from '../content/bodies.ts'
import { type Bytes, isBuffer, toBytes } from '../content/bytes.ts'
import { canonicalizePairs, canonicalizeUrl } from '../content/canonical.ts'
import { maskTypedSecrets } from '../content/masking.ts'
import { hasLeftPage, log } from '../core/stepLog.ts'
import { activity } from '../scheduling/activity.ts'
import { mockLibrary } from './mockLibrary.ts'
import { listTriggers, type Trigger } from './triggers.ts'

const IGNORED_HEADERS = new Set(['accept', 'x-requested-with', 'content-type'])
export const BODILESS_METHODS = new Set(['GET', 'HEAD'])

export interface OutgoingRequest {
  method: string
  url: string | URL
  headers: Headers
  body?: BodyInit | Document | null
  isBeacon?: boolean
}

export interface IncomingResponse {
  /** 0 is a network failure. */
  status: number
  headers: Record<string, string>
  body: string | Bytes
}

export interface PendingRequest extends OutgoingRequest {
  /** `url`, resolved against the document's base. */
  absoluteUrl: string
  body?: BodyInit | null
  isFromPage: boolean
  triggers: Trigger[]
  /** The canonical method, URL and body. Empty until `keyReady` resolves. */
  key: string
  keyReady?: Promise<void> | void
  onResponse: (response: IncomingResponse) => void
}

export const pendingRequests = new Set<PendingRequest>()

/** A browser snapshots the body when it is sent, and converts an unsupported type to text. */
function copyBody(body: OutgoingRequest['body']): PendingRequest['body'] {
  if (body == null || body instanceof Blob) return body
  if (body instanceof URLSearchParams) return new URLSearchParams(body)
  if (isBuffer(body)) return toBytes(body).slice()
  if (body instanceof Document) return new XMLSerializer().serializeToString(body)
  // A mock library receives the app's own object.
  if (!(body instanceof FormData)) return mockLibrary.Request ? body : String(body)
  const copy = new FormData()
  for (const [name, value] of body) copy.append(name, value)
  return copy
}

/** Logs and queues `outgoing`. Returns a function that cancels it. */
export function enqueueRequest(outgoing: OutgoingRequest, onResponse: PendingRequest['onResponse']): () => void {
  const { url, headers } = outgoing
  const method = outgoing.method.toUpperCase()
  // A browser drops the body of a GET, but a mock library reads it.
  const body = BODILESS_METHODS.has(method) && !mockLibrary.Request ? null : copyBody(outgoing.body)
  const mediaType = (headers.get('content-type') ?? '').split(';')[0]
  const comparedHeaders = [...headers].filter(([name]) => !IGNORED_HEADERS.has(name))
  const request: PendingRequest = {
    ...outgoing,
    method,
    body,
    absoluteUrl: new URL(url, document.baseURI).href,
    isFromPage: !hasLeftPage(),
    triggers: listTriggers(),
    key: '',
    onResponse,
  }
  const requestLine = `${method} ${canonicalizeUrl(url)}`
  const lines = request.isFromPage ? log.requests : []
  const index = lines.push(requestLine) - 1
  request.keyReady = whenDescribed(body == null ? '' : describeBody(body, mediaType), (description) => {
    const content = `${typeof body === 'string' ? mediaType : ''} ${description}`.trim()
    request.key = maskTypedSecrets(`${requestLine} ${content}`.trim())
    lines[index] = comparedHeaders.length ? `${request.key} with ${canonicalizePairs(comparedHeaders)}` : request.key
  })
  pendingRequests.add(request)
  activity.counter++
  return () => void pendingRequests.delete(request)
}
