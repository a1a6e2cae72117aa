/** Render functions: `h(tag, data, children)` returns React elements. */
import { createElement, Fragment, isValidElement, useContext, type ReactNode } from 'react'
import { componentOf } from './components'
import { createFunctionalContext } from './functionalContext'
import { directive } from './directive'
import { attributes, property } from './element'
import { all, firstTime, listeners, on } from './events'
import { getModelDefinition } from './layers'
import { classNames, styles, toKey } from './markup'
import { Model } from './model'
import { addGetters, toVNode } from './nodes'
import { observer, ParentModelContext, type Component } from './observer'
import { asProps, mergeProps } from './props'
import { mergeRefs, type ElementRef } from './refs'
import { renderState } from './rendering'
import { inheritProps, isScopeAttribute } from './root'
import { flattenNodes } from './slots'

export { renderFunction } from './components'

/** Vue's data object: `attrs`, `props`, `domProps`, `on`, `nativeOn`, `class`, `style`, `directives` and so on. */
type Data = Record<string, Untyped>

const isData = (value: unknown) => typeof value === 'object' && value && !Array.isArray(value) && !isValidElement(value)

/** A key of `handlers` may have the prefixes `&` (passive), `~` (once) and `!` (capture). */
function createListenerRefs(handlers: Data = {}): ElementRef[] {
  return Object.entries(handlers).map(([eventKey, handler]) => {
    const [, prefixes, type] = /^([&~!]*)(.*)$/.exec(eventKey)!
    const invokeHandler: Listener = (event) =>
      (!prefixes.includes('~') || firstTime(event.currentTarget, eventKey)) && all(handler)(event)
    return on(type, invokeHandler, {
      capture: prefixes.includes('!') || undefined,
      passive: prefixes.includes('&') || undefined,
    })
  })
}

function createCommonProps(data: Data, owner: Untyped): Data {
  const bindings: Data[] = data.directives ?? []
  const isHidden = bindings.some(({ name, value }) => name === 'show' && !value)
  const style = styles(data.staticStyle, data.style, isHidden && { display: 'none' })
  const directives = bindings.filter(({ name }) => !/^(show|model)$/.test(name))
  return {
    className: classNames(data.staticClass, data.class) || undefined,
    style: Object.keys(style).length ? style : undefined,
    rootRef: mergeRefs(...directives.map(({ name, ...binding }) => directive(owner, name, binding))),
    ...(owner?.$options.scopeAttribute && { [owner.$options.scopeAttribute]: '' }),
  }
}

function resolveRef({ ref, refInFor }: Data, owner: Untyped): Untyped {
  if (ref == null || typeof ref === 'function') return ref
  if (typeof ref === 'object') return (value: unknown) => (ref.value = value)
  return refInFor ? owner?.$listRef(ref) : owner?.$ref(ref)
}

function createHtmlElement(tag: string, data: Data, children: Untyped[], owner: Untyped): ReactNode {
  const { innerHTML, textContent, innerText, ...properties } = data.domProps ?? {}
  const text = textContent ?? innerText
  const { rootRef, ...inherited } = createCommonProps(data, owner)
  const ref = mergeRefs(
    attributes(data.attrs),
    ...Object.entries(properties).map(([name, value]) => property(name, value)),
    ...createListenerRefs(data.on),
    rootRef,
    resolveRef(data, owner),
  )
  const markup = innerHTML != null && { dangerouslySetInnerHTML: { __html: String(innerHTML) } }
  const content = markup ? [] : text == null ? children : [String(text)]
  const element = createElement(tag === 'template' ? Fragment : tag, { key: toKey(data.key), ...markup }, ...content)
  return tag === 'template' ? element : inheritProps({ ...inherited, rootRef: ref }, element)
}

function createComponentElement(type: Untyped, data: Data, children: Untyped[], owner: Untyped): ReactNode {
  const slots: Data = {}
  for (const child of children) (slots[(child.context === owner && child.slot) || 'default'] ??= []).push(child)
  const contents = Object.entries(slots).map(([name, nodes]) => [
    name,
    typeof nodes[0] === 'function' ? nodes[0] : nodes,
  ])
  const { default: content, ...namedSlots } = { ...Object.fromEntries(contents), ...data.scopedSlots }
  const { prop = 'value', event = 'input' } = (type.Model && getModelDefinition(type.Model).options.model) ?? {}
  const props = mergeProps(
    asProps({ ...data.attrs, ...data.props, ...(data.model && { [prop]: data.model.value }) }),
    listeners(data.model && { [event]: data.model.callback }),
    listeners(data.on),
    createCommonProps(data, owner),
    { rootRef: mergeRefs(...createListenerRefs(data.nativeOn)) },
    Object.keys(namedSlots).length ? { slots: namedSlots } : undefined,
  )
  return createElement(type, { ...props, key: toKey(data.key), ref: resolveRef(data, owner) }, content)
}

export function h(tag?: Untyped, data?: Untyped, children?: Untyped): Untyped {
  const owner = renderState.model
  const options: Data = isData(data) ? data : {}
  const nodes = flattenNodes(isData(data) || data == null ? children : data)
  const name = options.is ?? tag
  if (!name) return null
  const type = (owner ?? Model.prototype).$component(name)
  const element =
    typeof type === 'string'
      ? createHtmlElement(type, options, nodes, owner)
      : createComponentElement(componentOf(type), options, nodes, owner)
  return addGetters(toVNode(element), { slot: () => options.slot, context: () => owner })
}

/** Merges data objects like a spread in Vue's JSX: classes, styles, listeners and directives are concatenated. */
export function mergeData(...dataObjects: Untyped[]): Data {
  const merged: Data = {}
  for (const [name, value] of dataObjects.flat().flatMap((data) => Object.entries<Untyped>(data ?? {}))) {
    const previous = merged[name]
    if (!previous) merged[name] = value
    else if (/^(attrs|props|domProps|scopedSlots)$/.test(name)) merged[name] = { ...previous, ...value }
    else if (/^(class|style|directives)$/.test(name)) merged[name] = [previous, value ?? []].flat()
    else if (name !== 'on' && name !== 'nativeOn') merged[name] = value
    else {
      merged[name] = { ...previous }
      for (const event of Object.keys(value ?? {})) merged[name][event] = [previous[event] ?? [], value[event]].flat()
    }
  }
  return merged
}

function renderWithOwner<T>(model: Untyped, render: () => T): T {
  const outerModel = renderState.model
  renderState.model = model
  try {
    return render()
  } finally {
    renderState.model = outerModel
  }
}

// `h` bound to the model, so that a deferred call, as in a scoped slot, resolves the model's components and refs.
Object.defineProperty(Model.prototype, '$createElement', {
  configurable: true,
  get(): typeof h {
    return (...args) => renderWithOwner(this, () => h(...args))
  },
})

/** Defines a stateless component whose `render` receives its props, listeners and slots in a context object. */
export function functional(
  render: (create: typeof h, context: Untyped) => Untyped,
  props: Data = {},
  options: Data = {},
): Component {
  class FunctionalModel extends Model {
    static props = props
    static flags = options.flags
    static options = options
    static components = options.components
    static directives = options.directives
  }
  const component = observer(function Functional(passedProps: Data, ref): ReactNode {
    const { model, context } = createFunctionalContext(
      FunctionalModel,
      passedProps,
      useContext(ParentModelContext),
      ref,
    )
    const content = renderWithOwner(model, () => render(model.$createElement, context))
    const scopeAttributes = Object.fromEntries(Object.entries(passedProps).filter(([name]) => isScopeAttribute(name)))
    return inheritProps(
      { ...scopeAttributes, rootRef: passedProps.rootRef },
      Array.isArray(content) ? flattenNodes(content) : content,
    )
  })
  return Object.assign(component, { name: options.name })
}
