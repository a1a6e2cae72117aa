import { registry } from '../registry'
import { defineGlobal, getService } from '../services'
import { createWatcher } from '../watch'
import { I18n, I18nN } from './I18n'
import { Translations } from './translations'

const localTranslations = new WeakMap<object, Translations>()

/** A component with an `i18n` option has local messages, which take precedence over the root's. */
function getTranslations(model: Untyped): Translations {
  const shared = getService('$i18n', model)
  const localOptions = model.$options?.i18n
  if (!localOptions || localOptions instanceof Translations) return shared
  if (!localTranslations.has(model)) localTranslations.set(model, new Translations(localOptions, shared))
  return localTranslations.get(model)!
}

defineGlobal('$i18n', getTranslations)
for (const name of ['t', 'tc', 'te', 'd', 'n']) defineGlobal(`$${name}`, (model) => getTranslations(model)?.[name])

/** The watcher of each element with `v-t`, which updates its text when the locale changes. */
const watcherDisposers = new WeakMap<Element, () => void>()
function showMessage(element: Element, { value }: Untyped, { context }: Untyped): void {
  const { path, locale, args, choice } = typeof value === 'string' ? ({ path: value } as Untyped) : value
  const rest = [locale, args].filter(Boolean)
  const translateMessage = () => (choice == null ? context.$t(path, ...rest) : context.$tc(path, choice, ...rest))
  watcherDisposers.get(element)?.()
  watcherDisposers.set(
    element,
    createWatcher(translateMessage, (text) => (element.textContent = text), { immediate: true }),
  )
}

registry.directives.t = {
  bind: showMessage,
  update: showMessage,
  unbind: (element: Element) => watcherDisposers.get(element)?.(),
}
Object.assign(registry.components, { i18n: I18n, 'i18n-n': I18nN })

export { I18n, I18nN }
export default Translations
