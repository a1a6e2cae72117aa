/** Subclasses. Their options follow mixins that are applied to a base after the subclass was created. */
import { defineComputedAccessors, proxyMember } from './accessors'
import { createConstructor } from './constructor'
import { ASSET_TYPES } from './mergeStrategies'
import { getComponentName, mergeOptions } from './options'
import type { ComponentConstructor, ComponentOptions } from './types'

let lastConstructorId = 0

function applyOptions(Sub: ComponentConstructor, name: string | undefined): void {
  Sub.superOptions = Sub.super.options
  Sub.options = mergeOptions(Sub.superOptions, Sub.extendOptions)
  // A named component can render itself.
  if (name) Sub.options.components[name] = Sub
}

export function extendConstructor(Base: ComponentConstructor, definition: ComponentOptions = {}): ComponentConstructor {
  // Libraries delete `_Ctor` from a copy of a definition to get a new constructor.
  const cache = (definition._Ctor ??= {})
  if (cache[Base.cid]) return cache[Base.cid]
  const Sub = createConstructor()
  Sub.prototype = Object.assign(Object.create(Base.prototype), { constructor: Sub })
  Object.assign(Sub, { cid: ++lastConstructorId, super: Base, extendOptions: definition })
  for (const member of ['extend', 'mixin', 'use', ...ASSET_TYPES]) Sub[member] = Base[member]
  applyOptions(Sub, getComponentName(definition) ?? getComponentName(Base.options))
  Sub.sealedOptions = { ...Sub.options }
  for (const name in Sub.options.props) proxyMember(Sub.prototype, '_props', name)
  defineComputedAccessors(Sub.prototype, Sub.options.computed)
  return (cache[Base.cid] = Sub)
}

/** Returns the options of `Ctor`, merged again if those of a base have been replaced. */
export function resolveConstructorOptions(Ctor: ComponentConstructor): ComponentOptions {
  if (Ctor.super && resolveConstructorOptions(Ctor.super) !== Ctor.superOptions) {
    // Loaders attach `render` or `_scopeId` to the merged options, and those must survive.
    for (const [key, value] of Object.entries(Ctor.options))
      if (value !== Ctor.sealedOptions[key]) Ctor.extendOptions[key] = value
    applyOptions(Ctor, Ctor.options.name)
  }
  return Ctor.options
}
