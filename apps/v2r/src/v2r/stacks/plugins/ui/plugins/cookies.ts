/** `this.$cookies`. Objects are stored as JSON. An expiry is a number of seconds, a date, or a string such as `7d`. */
const SECONDS: Record<string, number> = { s: 1, min: 60, h: 3600, d: 86_400, m: 30 * 86_400, y: 360 * 86_400 }

interface Settings {
  expires?: Untyped
  path?: string
  domain?: string
  secure?: boolean
  sameSite?: string
  partitioned?: boolean
}

let defaults: Settings = { expires: '1d', path: '/', sameSite: 'Lax' }

function formatExpiry(expires: Untyped): string | undefined {
  if (!expires) return undefined
  if (expires === -1 || expires === Infinity) return 'expires=Fri, 31 Dec 9999 23:59:59 GMT'
  if (typeof expires === 'number') return `max-age=${expires}`
  const [, count, unit] = /^(\d+)(y|m|d|h|min|s)$/i.exec(expires) ?? []
  return unit
    ? `max-age=${Number(count) * SECONDS[unit.toLowerCase()]}`
    : `expires=${expires.toUTCString?.() ?? expires}`
}

function writeCookie(key: string, value: string, options: Settings): void {
  const { expires = defaults.expires, secure = defaults.secure, sameSite = defaults.sameSite } = options
  const domain = options.domain || defaults.domain
  const parts = [
    `${encodeURIComponent(key)}=${encodeURIComponent(value)}`,
    formatExpiry(expires),
    domain && `domain=${domain}`,
    `path=${options.path || defaults.path}`,
    secure && 'Secure',
    sameSite && `SameSite=${sameSite}`,
    (options.partitioned ?? defaults.partitioned) && 'Partitioned',
  ]
  document.cookie = parts.filter(Boolean).join('; ')
}

function readCookies(): Map<string, string> {
  const pairs = document.cookie.split(/;\s*/).filter(Boolean)
  return new Map(pairs.map((pair) => pair.split(/=(.*)/s)).map(([key, value]) => [decodeURIComponent(key), value]))
}

function toSettings([expires, path, domain, secure, sameSite, partitioned]: Untyped[]): Settings {
  return { expires, path, domain, secure, sameSite, partitioned }
}

const cookies = {
  install(app: Untyped, options?: Settings): void {
    if (options) defaults = { ...defaults, ...options }
    app.$cookies = app.globals.$cookies = cookies
  },
  config(...args: Untyped[]): void {
    const { expires, path, sameSite, ...rest } = toSettings(args)
    defaults = { expires: expires || '1d', path: path || '/', sameSite: sameSite || 'Lax', ...rest }
  },
  get(key: string): Untyped {
    const text = decodeURIComponent(readCookies().get(key) ?? '') || null
    try {
      return text && /^[{[]/.test(text) ? JSON.parse(text) : text
    } catch {
      return text
    }
  },
  set(key: string, value: Untyped, ...args: Untyped[]): Untyped {
    writeCookie(key, value && typeof value === 'object' ? JSON.stringify(value) : value, toSettings(args))
    return cookies
  },
  remove(key: string, path?: string, domain?: string): boolean {
    if (!cookies.isKey(key)) return false
    writeCookie(key, '', { expires: new Date(0), path, domain })
    return true
  },
  isKey: (key: string): boolean => readCookies().has(key),
  keys: (): string[] => [...readCookies().keys()],
}

Object.assign(window, { $cookies: cookies })
export default cookies
