/** `this.$cookie`. An expiry is a number of days, a date, or a string such as `2h`. */
const SETTERS = { Y: 'FullYear', M: 'Month', D: 'Date', h: 'Hours', m: 'Minutes', s: 'Seconds' }

function getExpiryDate(lifetime: Date | number | string): Date {
  if (lifetime instanceof Date) return lifetime
  const unit = SETTERS[(typeof lifetime === 'number' ? 'D' : lifetime.at(-1)) as keyof typeof SETTERS]
  if (!unit) return new Date(lifetime)
  const end: Untyped = new Date()
  end[`set${unit}`](end[`get${unit}`]() + parseInt(String(lifetime)))
  return end
}

const cookie = {
  install(app: Untyped): void {
    app.cookie = app.globals.$cookie = cookie
  },
  get(name: string): string | null {
    const pair = document.cookie.split('; ').find((entry) => entry.startsWith(`${name}=`))
    return pair === undefined ? null : decodeURIComponent(pair.slice(name.length + 1))
  },
  set(name: string, value: Untyped, options?: Untyped): void {
    const { expires, secure, ...rest } = {
      path: '/',
      ...(typeof options === 'number' ? { expires: options } : options),
    } as Untyped
    const parts = [
      `${name}=${encodeURIComponent(value)}`,
      expires !== undefined && `expires=${getExpiryDate(expires).toUTCString()}`,
      secure && 'secure',
      ...Object.entries(rest).map((setting) => setting.join('=')),
    ]
    document.cookie = parts.filter(Boolean).join(';')
  },
  delete: (name: string, settings?: object): void => cookie.set(name, '', { ...settings, expires: -1 }),
}

export default cookie
