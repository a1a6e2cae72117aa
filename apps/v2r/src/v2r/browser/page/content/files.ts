// Reads the content behind a data URL, a blob URL or the URL of a file of the build.
import { native } from '../core/natives.ts'
import { wrapMethod } from '../core/patch.ts'
import { decodeSafely } from '../core/text.ts'
import { type Bytes, parseByteString } from './bytes.ts'

const BUILD_FILE_URL = /^(?:\.?\/|https?:)[^\s?#]*\.(?:svg|png|jpe?g|gif|webp|avif|ico|pdf|xlsx?|docx?|csv|txt|zip)$/i

export interface FileContent {
  type: string
  bytes: Bytes
}

const buildFilesByUrl = new Map<string, FileContent | null>()
export const blobsByUrl = new Map<string, Blob | MediaSource>()

export function installBlobUrlRegistry(): void {
  wrapMethod(URL, 'createObjectURL', (createUrl, blob) => {
    const url = createUrl(blob)
    blobsByUrl.set(url, blob)
    return url
  })
  wrapMethod(URL, 'revokeObjectURL', (revokeUrl, url) => {
    blobsByUrl.delete(url)
    revokeUrl(url)
  })
}

/** Returns null if `url` is malformed. */
export function readDataUrl(url: string): FileContent | null {
  const match = url.match(/^data:([^,]*),([^]*)$/i)
  if (!match) return null
  const [, type, body] = match
  try {
    if (/;base64$/i.test(type)) return { type, bytes: Uint8Array.fromBase64(decodeSafely(body)) }
  } catch {
    return null
  }
  // Unlike `decodeURIComponent`, a browser accepts a lone percent sign, and bytes that are not UTF-8.
  const parts = body.split(/%([0-9a-f]{2})/i)
  const encoder = new TextEncoder()
  const bytes = parts.flatMap((part, index) => (index % 2 ? parseInt(part, 16) : [...encoder.encode(part)]))
  return { type, bytes: Uint8Array.from(bytes) }
}

function fetchBuildFile(url: string): FileContent | null {
  const request = new native.XMLHttpRequest()
  // The query stops the driver's proxy from calling into this page, which is blocked until the response arrives.
  request.open('GET', `${url}?v2r-build-file`, false)
  request.overrideMimeType('text/plain; charset=x-user-defined')
  request.send()
  const type = request.getResponseHeader('content-type') ?? ''
  const isFile = request.status === 200 && !type.includes('html')
  return isFile ? { type, bytes: parseByteString(request.responseText) } : null
}

/** One bundler inlines a file that another emits under a hashed name. Returns null if `url` is no file of the build. */
export function readBuildFile(url: string): FileContent | null {
  const parsedUrl = BUILD_FILE_URL.test(url) ? URL.parse(url, document.baseURI) : null
  if (parsedUrl?.origin !== location.origin || parsedUrl.pathname.includes('/api/')) return null
  const { href } = parsedUrl
  if (!buildFilesByUrl.has(href)) buildFilesByUrl.set(href, fetchBuildFile(href))
  return buildFilesByUrl.get(href) ?? null
}
