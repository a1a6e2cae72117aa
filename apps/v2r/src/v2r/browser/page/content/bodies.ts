// Describes the bodies of requests, forms and messages.
import { hashText } from '../core/text.ts'
import { trackPromise } from '../scheduling/activity.ts'
import { isBuffer, toBytes } from './bytes.ts'
import { canonicalizePairs, canonicalizeText } from './canonical.ts'
import { describeBytes, describeFile } from './payloads.ts'

const MAX_BODY_LENGTH = 4000

/** A promise if the content holds a Blob, which can only be read asynchronously. */
export type Description = string | Promise<string>

/** Calls `callback` with `description`: synchronously, or before the step ends if it is a promise. */
export function whenDescribed(description: Description, callback: (text: string) => void): Promise<void> | void {
  if (typeof description === 'string') return callback(description)
  return trackPromise(description.catch(() => 'unreadable content').then(callback))
}

function describeTextBody(body: string, mediaType = ''): string {
  const text = mediaType.includes('urlencoded') ? canonicalizePairs(new URLSearchParams(body)) : canonicalizeText(body)
  return text.length > MAX_BODY_LENGTH ? `${text.slice(0, MAX_BODY_LENGTH)}… ${hashText(text)}` : text
}

/** Describes a Blob, a buffer, a string, or any value that can be posted to a window. */
export function describeData(data: unknown): Description {
  if (data instanceof Blob) return data.bytes().then((bytes) => describeFile({ bytes, type: data.type }))
  if (isBuffer(data)) return describeBytes(toBytes(data))
  try {
    return describeTextBody(typeof data === 'string' ? data : String(JSON.stringify(data)))
  } catch {
    // A structured clone may have cycles.
    return `an object with ${Object.keys(data as object).sort()}`
  }
}

type FormField = [string, FormDataEntryValue]

const isTextField = (field: FormField): field is [string, string] => typeof field[1] === 'string'

async function describeFormField([name, value]: FormField): Promise<[string, string]> {
  return [name, typeof value === 'string' ? value : `file ${value.name} ${await describeData(value)}`]
}

export function describeFormData(formData: FormData): Description {
  const fields = [...formData]
  if (fields.every(isTextField)) return canonicalizePairs(fields)
  return Promise.all(fields.map(describeFormField)).then(canonicalizePairs)
}

export function describeBody(body: BodyInit, mediaType: string): Description {
  if (body instanceof FormData) return describeFormData(body)
  if (body instanceof URLSearchParams) return canonicalizePairs(body)
  return typeof body === 'string' ? describeTextBody(body, mediaType) : describeData(body)
}
