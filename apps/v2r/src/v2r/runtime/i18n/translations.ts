/** vue-i18n's API and message syntax, over messages that are stored in an i18next instance. */
import { createInstance } from 'i18next'
import { createAtom } from 'mobx'
import { markRaw } from '../reactive'
import { provideService } from '../services'
import { escapeHtml, getLocaleChain, getPluralIndex, interpolateMessage, MODIFIERS, resolveLinks } from './messages'

const NAMESPACE = 'translation'
type Formats = 'dateTimeFormats' | 'numberFormats'

/** `args` holds a locale, interpolation values, or both in that order. */
function parseArguments(args: unknown[]): { locale?: string; values?: Untyped } {
  const last = args.length <= 2 ? args.at(-1) : undefined
  return {
    locale: typeof args[0] === 'string' ? args[0] : undefined,
    values: typeof last === 'object' ? last : undefined,
  }
}

export class Translations {
  static install(): void {}

  /** For hand-written code. Its language and `locale` are synchronized in both directions. */
  readonly i18next = createInstance();
  [member: string]: Untyped
  private readonly changeAtom = createAtom('translations')
  private readonly settings: Record<string, Untyped>

  /** `root` is the fallback for keys that a component's local messages lack. */
  constructor(
    options: Record<string, Untyped> = {},
    private readonly root?: Translations,
  ) {
    markRaw(this)
    const { fallbackLocale, formatFallbackMessages, pluralizationRules } = root?.settings ?? {}
    this.settings = { dateTimeFormats: options.datetimeFormats, ...options }
    Object.assign(this.settings, root && { fallbackLocale, formatFallbackMessages, pluralizationRules })
    this.settings.locale ||= 'en-US'
    this.settings.fallbackLocale ??= 'en-US'
    const { locale: lng, fallbackLocale: fallbackLng } = this.settings
    const interpolation = { prefix: '{', suffix: '}', escapeValue: false }
    this.i18next.init({ lng, fallbackLng, interpolation, resources: {}, nsSeparator: false, initAsync: false })
    for (const messages of [options.messages, options.sharedMessages]) {
      for (const [locale, bundle] of Object.entries(messages ?? {})) this.mergeLocaleMessage(locale, bundle)
    }
    this.i18next.store.on('added', () => this.changeAtom.reportChanged())
    this.i18next.on('languageChanging', (locale) => this.updateSetting('locale', locale))
  }

  /** Called by the root model that has this instance as an option. */
  connectToRoot(model: Untyped): void {
    provideService('$i18n', model, this)
  }

  get locale(): Untyped {
    return this.root && this.settings.sync !== false ? this.root.locale : this.getSetting('locale')
  }

  set locale(locale: Untyped) {
    this.i18next.changeLanguage(locale)
  }

  get fallbackLocale(): Untyped {
    return this.getSetting('fallbackLocale')
  }

  set fallbackLocale(fallback: Untyped) {
    this.updateSetting('fallbackLocale', fallback)
  }

  get availableLocales(): string[] {
    this.changeAtom.reportObserved()
    return Object.keys(this.i18next.store.data).sort()
  }

  get messages(): Record<string, Untyped> {
    return Object.fromEntries(this.availableLocales.map((locale) => [locale, this.getLocaleMessage(locale)]))
  }

  getLocaleMessage(locale: string): Untyped {
    this.changeAtom.reportObserved()
    return { ...this.i18next.getResourceBundle(locale, NAMESPACE) }
  }

  setLocaleMessage(locale: string, messages: Untyped): void {
    this.i18next.store.data[locale] = {}
    this.mergeLocaleMessage(locale, messages)
  }

  mergeLocaleMessage(locale: string, messages: Untyped): void {
    // Without `skipCopy`, i18next drops messages that are functions.
    const store: Untyped = this.i18next.store
    store.addResourceBundle(locale, NAMESPACE, messages, true, true, { skipCopy: true })
  }

  t = (key: Untyped, ...args: unknown[]): Untyped => {
    if (!key) return ''
    const { locale = this.locale, values } = parseArguments(args)
    const translation = this.translateKey(
      key,
      locale,
      values && this.settings.escapeParameterHtml ? escapeHtml(values) : values,
    )
    if (!translation && this.root && this.settings.fallbackRoot !== false) return this.root.t(key, ...args)
    const text = translation ?? this.handleMissingKey(key, locale, values)
    return this.settings.postTranslation?.(text, key) ?? text
  }

  tc = (key: Untyped, count: Untyped = 1, ...args: unknown[]): Untyped => {
    const { locale = this.locale, values } = parseArguments(args)
    const message = this.t(key, locale, { count, n: count, ...values })
    if (typeof message !== 'string') return null
    const forms = message.split('|')
    return forms[this.getChoiceIndex(count, forms.length)]?.trim() || message
  }

  te = (key: Untyped, locale: Untyped = this.locale): boolean => Boolean(key) && this.findMessage(key, locale) != null

  d = (value: Untyped, ...args: Untyped[]): string => this.createFormatter('dateTimeFormats', args)?.format(value) ?? ''

  n = (value: Untyped, ...args: Untyped[]): string => this.createFormatter('numberFormats', args)?.format(value) ?? ''

  getChoiceIndex(count: number, forms: number): number {
    return (this.settings.pluralizationRules?.[this.locale] ?? getPluralIndex).call(this, count, forms)
  }

  /** Returns the message as an array of strings and `values`, so that values can be elements. */
  translateToParts(key: string, locale: string = this.locale, values: unknown = {}): unknown[] {
    const message = this.translateKey(key, locale, undefined)
    if (!message && this.root) return this.root.translateToParts(key, locale, values)
    return typeof message === 'string'
      ? interpolateMessage(message, values)
      : [this.handleMissingKey(key, locale, values)]
  }

  /** The array holds a format name and a locale, or one object with `key`, `locale` and `Intl` options. */
  createFormatter(kind: Formats, [first, second]: Untyped[]): Untyped {
    const { key, locale = second ?? this.locale, ...options } = typeof first === 'object' ? first : { key: first }
    const Format: Untyped = kind === 'numberFormats' ? Intl.NumberFormat : Intl.DateTimeFormat
    if (!key) return new Format(locale, options)
    const formats = this.getSetting(kind)
    const formatLocale = getLocaleChain(locale, this.fallbackLocale).find((candidate) => formats?.[candidate]?.[key])
    return formatLocale
      ? new Format(formatLocale, { ...formats[formatLocale][key], ...options })
      : this.root?.createFormatter(kind, [first, second])
  }

  getDateTimeFormat = (locale: string): Untyped => ({ ...this.getSetting('dateTimeFormats')?.[locale] })
  getNumberFormat = (locale: string): Untyped => ({ ...this.getSetting('numberFormats')?.[locale] })
  setDateTimeFormat = (locale: string, formats: object) => this.setFormats('dateTimeFormats', locale, formats)
  setNumberFormat = (locale: string, formats: object) => this.setFormats('numberFormats', locale, formats)
  mergeDateTimeFormat = (locale: string, formats: object) =>
    this.setDateTimeFormat(locale, { ...this.getDateTimeFormat(locale), ...formats })
  mergeNumberFormat = (locale: string, formats: object) =>
    this.setNumberFormat(locale, { ...this.getNumberFormat(locale), ...formats })

  private setFormats(kind: Formats, locale: string, formats: object): void {
    this.updateSetting(kind, { ...this.settings[kind], [locale]: formats })
  }

  private getSetting(name: string): Untyped {
    this.changeAtom.reportObserved()
    return this.settings[name]
  }

  private updateSetting(name: string, value: unknown): void {
    if (this.settings[name] === value) return
    this.settings[name] = value
    this.changeAtom.reportChanged()
  }

  private findMessage(key: unknown, locale: string): Untyped {
    this.changeAtom.reportObserved()
    const path = String(key).replace(/\[['"]?(.*?)['"]?\]/g, '.$1')
    const message =
      this.i18next.getResource(locale, NAMESPACE, path) ??
      this.i18next.getResourceBundle(locale, NAMESPACE)?.[String(key)]
    return /^(string|function|object)$/.test(typeof message) ? message : undefined
  }

  private translateKey(key: string, requestedLocale: string, values: Untyped, visited: string[] = []): Untyped {
    const locale = getLocaleChain(requestedLocale, this.fallbackLocale).find(
      (candidate) => this.findMessage(key, candidate) != null,
    )
    const message = locale && this.findMessage(key, locale)
    const resolveLink = (linkedKey: string) =>
      visited.includes(linkedKey)
        ? ''
        : (this.translateKey(linkedKey, locale!, undefined, [...visited, key]) ?? this.root?.t(linkedKey) ?? linkedKey)
    if (typeof message === 'function') {
      const getValue = (name: string) => values?.[name]
      return message({ named: getValue, list: getValue, values, locale, linked: resolveLink, path: key })
    }
    if (typeof message !== 'string') return message
    const modifiers = { ...MODIFIERS, ...this.settings.modifiers }
    const linkedMessage = resolveLinks(message, (linkedKey, modifier = '') =>
      (modifiers[modifier] ?? String)(resolveLink(linkedKey)),
    )
    return interpolateMessage(linkedMessage, values).join('')
  }

  private handleMissingKey(key: string, locale: string, values: unknown): string {
    const replacement = (this.missing ?? this.settings.missing)?.(locale, key, undefined, [values])
    if (typeof replacement === 'string') return replacement
    return this.settings.formatFallbackMessages ? interpolateMessage(key, values).join('') : key
  }
}
