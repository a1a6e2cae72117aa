/** The 32-bit FNV-1a hash of `text`. */
export function hashText(text: string): number {
  let hash = 2166136261
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 16777619)
  return hash >>> 0
}

/** Percent-decodes `text`, or returns it unchanged if it is malformed. */
export function decodeSafely(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

export const normalizeWhitespace = (text: string): string => text.replace(/[ \t\r\n]+/g, ' ').trim()

export const removeWhitespace = (text: string): string => text.replace(/[\s\u200b]+/g, '')
