/** A type that the migration could not infer. Search for it to find what is left to type. */
type Untyped = any

type Listener = (...args: Untyped[]) => Untyped
