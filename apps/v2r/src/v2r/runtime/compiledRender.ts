/** The helpers that a render function calls if Vue's template compiler generated it. */
import { renderFunction } from './components'
import { config } from './errors'
import { cast, looseEqual } from './fields'
import { mergeData } from './h'
import { display, each } from './markup'
import { Model } from './model'
import { toCamelCase, toKebabCase } from './names'
import { findRegistered } from './registry'

/** `v-bind="object"`. The keys that `data` has already take precedence. */
function bindObject(data: Untyped, _tag: string, values: Untyped, asProperties: boolean, isSync: boolean): Untyped {
  for (const [name, value] of Object.entries<Untyped>(Object.assign({}, ...[values].flat()))) {
    const isReserved = /^(class|style|key|ref|slot|is)$/.test(name)
    const table = isReserved ? data : (data[asProperties ? 'domProps' : 'attrs'] ??= {})
    if (toCamelCase(name) in table || toKebabCase(name) in table) continue
    table[name] = value
    if (isSync) data.on = { ...data.on, [`update:${name}`]: (newValue: unknown) => (values[name] = newValue) }
  }
  return data
}

/** Returns true if the event with `keyCode` and `key` is not for the key modifier `name`. */
function isOtherKey(keyCode: number, name: string, keyCodes: Untyped, key: string, keyNames: Untyped): boolean {
  if (config.keyCodes[name]) return ![config.keyCodes[name]].flat().includes(keyCode)
  if (keyNames && key) return ![keyNames].flat().includes(key)
  return keyCodes ? ![keyCodes].flat().includes(keyCode) : toKebabCase(key ?? '') !== name
}

const helpers: Record<string, Listener> & ThisType<Untyped> = {
  _v: String,
  _s: display,
  _e: () => null,
  _n: (text) => cast(text, { number: true }),
  _l: each,
  _q: looseEqual,
  _i: (items, value) => items.findIndex((item: unknown) => looseEqual(item, value)),
  _o: (content) => content,
  _b: bindObject,
  _g: (data, handlers) => mergeData(data, { on: handlers }),
  _k: isOtherKey,
  _p: (event, prefix) => (typeof event === 'string' ? prefix + event : event),
  _d(table, namesAndValues) {
    for (let index = 0; index < namesAndValues.length; index += 2)
      if (namesAndValues[index]) table[namesAndValues[index]] = namesAndValues[index + 1]
    return table
  },
  _u: (slots) =>
    Object.fromEntries(slots.flat(Infinity).flatMap((slot: Untyped) => (slot ? [[slot.key, slot.fn]] : []))),
  _f(name) {
    return findRegistered(this.$options.filters, name) ?? ((value: unknown) => value)
  },
  _m(index) {
    return this.$options.staticRenderFns[index].call(this)
  },
  _t(name, fallback, slotProps, boundProps) {
    return this.$slot(name, { ...boundProps, ...slotProps }) ?? (typeof fallback === 'function' ? fallback() : fallback)
  },
}

Object.assign(Model.prototype, helpers)
Object.defineProperties(Model.prototype, {
  _self: {
    get() {
      return this
    },
  },
  _c: {
    get() {
      // The last argument, a number, is the normalization mode, and may take the position of the children.
      return (tag: Untyped, data: Untyped, children: Untyped) =>
        this.$createElement(tag, data, Array.isArray(children) ? children : undefined)
    },
  },
})

/** The template of a component with a generated render function. Importing it installs the helpers. */
export const compiledRender = (model: Untyped) => renderFunction(model)
