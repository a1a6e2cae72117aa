/** The context argument of a functional component's render function. */
import { resolvePropValue } from './createModel'
import { getModelDefinition } from './layers'
import { ModelInternals } from './model'
import { toAttributeName } from './names'
import type { CommonProps } from './props'

/** The returned `model` resolves `passedProps` for the context, and replaces the parent as the owner for `h`. */
export function createFunctionalContext(
  ModelClass: Untyped,
  passedProps: CommonProps,
  parent: Untyped,
  ref: Untyped,
): Untyped {
  const definition = getModelDefinition(ModelClass)
  const model = Object.create(ModelClass.prototype)
  const { components, directives } = parent?.$options ?? {}
  const mergedDefinition = { ...definition, components: { ...components, ...definition.components } }
  Object.assign(model, {
    $internals: Object.assign(new ModelInternals(mergedDefinition), { passedProps }),
    $parent: parent,
    $uid: parent?.$uid,
    $refs: parent?.$refs ?? {},
    $options: { ...definition.options, directives: { ...directives, ...definition.directives } },
  })
  const { $attrs: attrs, $listeners: listeners, $slots: slots, $scopedSlots: scopedSlots } = model
  const names = Object.keys(definition.props)
  // If no props are declared, every attribute is a prop.
  const props = names.length
    ? Object.fromEntries(names.map((name) => [name, resolvePropValue(model, name)]))
    : { ...passedProps }
  if (!names.length) for (const name of Object.keys(props)) if (!(toAttributeName(name) in attrs)) delete props[name]
  const injected = Object.entries<Untyped>(
    Array.isArray(definition.options.inject)
      ? Object.fromEntries(definition.options.inject.map((name: string) => [name, name]))
      : (definition.options.inject ?? {}),
  )
  const injections = injected.map(([name, injection]) => [
    name,
    model.$inject(injection.from ?? (typeof injection === 'object' ? name : injection), injection.default),
  ])
  const data = {
    attrs,
    on: listeners,
    staticClass: passedProps.className,
    style: passedProps.style,
    ref: ref ?? undefined,
    scopedSlots: { ...passedProps.slots },
  }
  const context = {
    ...{ props, data, parent, listeners, scopedSlots },
    children: slots.default,
    slots: () => slots,
    injections: Object.fromEntries(injections),
    $options: model.$options,
    $slots: slots,
    $scopedSlots: scopedSlots,
    $slot: model.$slot.bind(model),
  }
  return { model, context }
}
