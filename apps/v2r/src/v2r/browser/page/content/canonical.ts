// Canonical forms of JSON, form fields and URLs: keys are sorted, and credentials are masked.
import { decodeSafely } from '../core/text.ts'
import { isCredential, maskFreeText, maskValue } from './masking.ts'
import { replaceEmbeddedFiles } from './payloads.ts'

type Json = string | number | boolean | null | Json[] | { [key: string]: Json }

function canonicalizeString(text: string, name: string): string {
  return text && isCredential(name, text) ? maskValue(text) : maskFreeText(replaceEmbeddedFiles(text))
}

/** `name` is the key under which `value` is stored. */
function canonicalizeJson(value: Json, name = ''): Json {
  if (Array.isArray(value)) return value.map((item) => canonicalizeJson(item, name))
  if (value && typeof value === 'object') {
    const keys = Object.keys(value).sort()
    return Object.fromEntries(keys.map((key) => [key, canonicalizeJson(value[key], key)]))
  }
  if (typeof value === 'string') return canonicalizeString(value, name)
  return value && typeof value === 'number' && isCredential(name, value) ? maskValue(value) : value
}

export function canonicalizeText(text: string, name = ''): string {
  // The quotes of a decoded data URL may be all that makes `text` invalid JSON.
  for (const getCandidate of /^\s*[[{]/.test(text) ? [() => text, () => replaceEmbeddedFiles(text)] : []) {
    try {
      return JSON.stringify(canonicalizeJson(JSON.parse(getCandidate())))
    } catch {
      // Not JSON, so it is compared as text.
    }
  }
  return canonicalizeString(text, name)
}

export function canonicalizePairs(pairs: Iterable<[string, string]>): string {
  const sortedPairs = [...pairs].sort(([first], [second]) => (first < second ? -1 : Number(first > second)))
  return sortedPairs.map(([name, value]) => `${name}=${canonicalizeText(value, name)}`).join('&')
}

function canonicalizePathAndQuery(path: string, query: string): string {
  return maskFreeText(decodeSafely(path)) + (query ? `?${canonicalizePairs(new URLSearchParams(query))}` : '')
}

/** Omits the page's own origin. The result does not depend on the order or the escaping of the query. */
export function canonicalizeUrl(reference: string | URL): string {
  const url = URL.parse(reference, document.baseURI)
  if (!url) return maskFreeText(String(reference))
  if (/^(blob|data):$/.test(url.protocol)) return url.protocol
  if (!/^(http|ws)s?:$/.test(url.protocol)) return maskFreeText(url.href)
  const [fragment, ...fragmentQuery] = url.hash.split('?')
  return (
    (url.origin === location.origin ? '' : url.origin) +
    canonicalizePathAndQuery(url.pathname, url.search) +
    canonicalizePathAndQuery(fragment, fragmentQuery.join('?'))
  )
}
