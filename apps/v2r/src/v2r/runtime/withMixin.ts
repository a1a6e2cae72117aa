/** Prepends `mixin` to the mixins of `component`. Used by functions that add the same members to many components. */
export function withMixin(mixin: Untyped, component: Untyped): Untyped {
  const Class = component.Model ?? component
  Class.mixins = [mixin, ...(Object.hasOwn(Class, 'mixins') ? Class.mixins : [])]
  return component
}
