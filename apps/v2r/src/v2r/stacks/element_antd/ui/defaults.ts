// Apps override a prop's default globally by assignment: `Dialog.props.closeOnClickModal.default = false`.
const overridesByComponent: Record<string, Record<string, unknown>> = {}

export const getDefaultOverrides = (name: string) => (overridesByComponent[name] ??= {})

/** Returns a proxy for the `props` of the component `name`, which records the defaults assigned to it. */
export function createWritableProps(name: string): Untyped {
  const setDefault = (prop: string | symbol, value: unknown) => Reflect.set(getDefaultOverrides(name), prop, value)
  return new Proxy(
    {},
    {
      get: (_, prop) => ({
        set default(value: unknown) {
          setDefault(prop, value)
        },
      }),
      set: (_, prop, declaration) => setDefault(prop, declaration?.default),
    },
  )
}
