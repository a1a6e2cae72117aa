interface Window {
  /** The driver's bindings. `v2rAsk` takes an intercepted request and resolves to an `Exchange`, both as JSON. */
  v2rAsk(request: string): Promise<string>
  v2rMask(text: string): Promise<string>
  v2rUnmask(text: string): Promise<string>
  /** Receives one step of a scenario while `v2r record` runs. */
  v2rDid(step: Record<string, string | number | boolean>): Promise<void>
}

/** V8's stack trace API. */
interface ErrorConstructor {
  stackTraceLimit: number
  captureStackTrace(holder: { stack?: string }, topFunction: () => unknown): void
}

/** The internals of a Vue 2 instance that the recorder reads in the original. */
interface VueInstance {
  $vnode?: { data?: { attrs?: Record<string, unknown>; staticClass?: string; staticStyle?: Record<string, string> } }
  _vnode?: { componentInstance?: VueInstance }
}

interface Element {
  __vue__?: VueInstance
}
