type Method = (...args: never[]) => unknown
type ArgumentsOf<Member> = Parameters<Extract<Member, Method>>
type BoundMethod<Member> = (...args: ArgumentsOf<Member>) => ReturnType<Extract<Member, Method>>

/** Replaces `owner[name]`, if it exists. `replacement` receives the bound original as its first argument. */
export function wrapMethod<Owner extends object, Name extends keyof Owner>(
  owner: Owner | undefined,
  name: Name,
  replacement: (this: Owner, original: BoundMethod<Owner[Name]>, ...args: ArgumentsOf<Owner[Name]>) => unknown,
): void {
  const original = owner?.[name] as BoundMethod<Owner[Name]> | undefined
  if (!owner || !original) return
  Reflect.set(owner, name, function (this: Owner, ...args: ArgumentsOf<Owner[Name]>) {
    return replacement.call(this, (...forwarded) => original.apply(this, forwarded), ...args)
  })
}

/** Replaces the setter of `owner[name]`. `replacement` receives the bound original as its first argument. */
export function wrapSetter<Owner extends object, Name extends keyof Owner>(
  owner: Owner,
  name: Name,
  replacement: (this: Owner, original: (value: Owner[Name]) => void, value: Owner[Name]) => void,
): void {
  const descriptor = Object.getOwnPropertyDescriptor(owner, name)!
  Object.defineProperty(owner, name, {
    ...descriptor,
    set(this: Owner, value: Owner[Name]) {
      replacement.call(this, (forwarded) => descriptor.set!.call(this, forwarded), value)
    },
  })
}

/** Gives `target` an `on<type>` property for each of `types`, as native event targets have. */
export function defineEventHandlers(target: EventTarget, types: string[]): void {
  const handlers = target as EventTarget & Record<`on${string}`, ((event: Event) => void) | null>
  for (const type of types) {
    handlers[`on${type}`] = null
    target.addEventListener(type, (event) => handlers[`on${type}`]?.(event))
  }
}
