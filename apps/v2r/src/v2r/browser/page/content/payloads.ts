// Describes bytes that leave the page, so that equal content gives an equal line in any encoding.
import { hashText } from '../core/text.ts'
import { type Bytes, decodeUtf8 } from './bytes.ts'
import { type FileContent, readBuildFile, readDataUrl } from './files.ts'
import { maskFreeText, maskTypedSecrets } from './masking.ts'

const PREVIEW_LENGTH = 200
const EMBEDDED_DATA_URL =
  /data:[\w/+.-]+(?:;[\w=-]+)*;base64,[\w+/=]+|data:image\/svg\+xml[^,]*,(?:(?!data:image\/svg)[^])*(?:<|%3c)(?:\/|%2f)svg(?:>|%3e)/gi

/** Bundlers change the quotes and the whitespace of an SVG that they inline. */
function normalizeSvg(text: string): string {
  const svg = new DOMParser().parseFromString(text.trim().replace(/>\s+</g, '><'), 'image/svg+xml')
  if (svg.querySelector('parsererror')) return text
  return new XMLSerializer().serializeToString(svg.documentElement).replace(/\s+/g, ' ')
}

/** Quotes `text`. Beyond `PREVIEW_LENGTH` it is truncated, and its length and hash are appended. */
export function describePayloadText(text: string): string {
  const maskedText = maskFreeText(replaceEmbeddedFiles(maskTypedSecrets(text)))
  if (maskedText.length <= PREVIEW_LENGTH) return `"${maskedText}"`
  return `"${maskedText.slice(0, PREVIEW_LENGTH)}…" (${maskedText.length} characters, hash ${hashText(maskedText)})`
}

export function describeBytes(bytes: Bytes, mediaType = ''): string {
  const text = decodeUtf8(bytes)
  if (text !== null && mediaType.startsWith('image/svg')) return `hash ${hashText(normalizeSvg(text))}`
  if (text !== null && !text.includes('\0')) return describePayloadText(text)
  return `${bytes.length} bytes, hash ${hashText(new TextDecoder('latin1').decode(bytes))}`
}

export function describeFile({ bytes, type }: FileContent): string {
  const mediaType = type.split(';')[0]
  return `${mediaType} ${describeBytes(bytes, mediaType)}`.trim()
}

const summarizeFile = ({ bytes, type }: FileContent): string => `file(${hashText(describeBytes(bytes, type))})`

/** Replaces each data URL in `text`, or `text` if it is the URL of a file of the build, by a hash of the content. */
export function replaceEmbeddedFiles(text: string): string {
  const file = text.startsWith('data:') ? readDataUrl(text) : readBuildFile(text)
  if (file) return summarizeFile(file)
  return text.replace(EMBEDDED_DATA_URL, (url) => {
    const embeddedFile = readDataUrl(url)
    return embeddedFile ? summarizeFile(embeddedFile) : url
  })
}
