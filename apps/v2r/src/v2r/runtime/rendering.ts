/** The state of the render in progress. */
export const renderState: {
  /** The model whose template is being evaluated. */
  model?: Untyped
  /** The nesting depth of renders and commits. `flushSync` is not allowed while it is positive. */
  depth: number
  /** True once a root has been mounted. */
  started?: boolean
} = { depth: 0 }

export function runInsideReact<T>(action: () => T): T {
  renderState.depth++
  try {
    return action()
  } finally {
    renderState.depth--
  }
}
