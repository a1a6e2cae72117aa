export type Bytes = Uint8Array<ArrayBuffer>

export const isBuffer = (value: unknown): value is BufferSource =>
  value instanceof ArrayBuffer || ArrayBuffer.isView(value)

/** A view of `buffer`, not a copy. */
export function toBytes(buffer: BufferSource): Bytes {
  return ArrayBuffer.isView(buffer)
    ? new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.byteLength)
    : new Uint8Array(buffer)
}

/** One byte for each character of `text`, as in the result of `atob`. */
export const parseByteString = (text: string): Bytes => Uint8Array.from(text, (character) => character.charCodeAt(0))

/** Returns null if `bytes` is not valid UTF-8. */
export function decodeUtf8(bytes: Bytes): string | null {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
  } catch {
    return null
  }
}
