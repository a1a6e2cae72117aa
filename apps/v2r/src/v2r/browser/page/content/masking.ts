// Masks credentials in observations. Twelve bits of the hash remain, so that a wrong credential is still a difference.
import { settings } from '../core/settings.ts'
import { hashText } from '../core/text.ts'

/** The driver supplies the patterns. One that an older scenario lacks matches nothing. */
function compilePattern(name: string, flags?: string): RegExp {
  const legacySource = name === 'secretName' ? settings.secretName : undefined
  return new RegExp(settings.patterns?.[name] ?? legacySource ?? '(?!)', flags)
}

const NAME_WORD = compilePattern('word', 'g')
const SECRET_NAME = compilePattern('secretName')
const AMBIGUOUS_NAME = compilePattern('ambiguousName')
const OPAQUE_VALUE = compilePattern('opaqueValue')
const NAMED_VALUES = ['queryParameter', 'quotedValue', 'lineValue', 'element'].map((name) => compilePattern(name, 'gm'))
const UNNAMED_SECRETS = ['userInfo', 'knownFormat'].map((name) => compilePattern(name, 'g'))
const MASK = /^masked(-[0-9a-f]{1,3})?$/

export function maskValue(value: unknown): string {
  if (settings.secrets?.some((secret) => secret === value)) return 'masked'
  return `masked-${(hashText(String(value)) % 4096).toString(16)}`
}

export function isCredential(name: string, value: unknown): boolean {
  const words = (name.match(NAME_WORD) ?? [name]).join(' ').toLowerCase()
  return SECRET_NAME.test(words) || (AMBIGUOUS_NAME.test(words) && OPAQUE_VALUE.test(String(value)))
}

/** `replacerArguments` are a replacer's capture groups, followed by the offset and the whole text. */
const getLastGroup = (replacerArguments: string[]): string => replacerArguments.slice(0, -2).findLast(Boolean)!

function maskSubstring(text: string, secret: string): string {
  if (MASK.test(secret)) return text
  const index = text.lastIndexOf(secret)
  return text.slice(0, index) + maskValue(secret) + text.slice(index + secret.length)
}

/** Masks the credentials inside `text`, such as those of a URL or of an XML body. */
export function maskFreeText(text: string): string {
  for (const pattern of UNNAMED_SECRETS) {
    text = text.replace(pattern, (match, ...groups: string[]) => maskSubstring(match, getLastGroup(groups)))
  }
  for (const pattern of NAMED_VALUES) {
    text = text.replace(pattern, (match, name: string, ...groups: string[]) => {
      const value = getLastGroup(groups)
      return isCredential(name, value) ? maskSubstring(match, value) : match
    })
  }
  return text
}

/** Masks each of `settings.secrets` in `line`, also where it is URL-encoded or JSON-escaped. */
export function maskTypedSecrets(line: string): string {
  const encodings = (settings.secrets ?? []).flatMap((secret) => [
    secret,
    encodeURIComponent(secret),
    JSON.stringify(secret).slice(1, -1),
  ])
  return encodings.reduce((text, secret) => text.replaceAll(secret, 'masked'), line)
}
