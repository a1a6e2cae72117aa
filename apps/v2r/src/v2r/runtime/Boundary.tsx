import { Component, type ReactNode } from 'react'

interface State {
  hasError: boolean
  renderedChildren?: ReactNode
}

/** Error boundary that renders nothing for `children` that throw, and retries when it receives new `children`. */
export class Boundary extends Component<{ children: ReactNode }, State> {
  state: State = { hasError: false }

  static getDerivedStateFromError(): State {
    return { hasError: true }
  }

  static getDerivedStateFromProps({ children }: { children: ReactNode }, { renderedChildren }: State): State | null {
    return children === renderedChildren ? null : { hasError: false, renderedChildren: children }
  }

  render(): ReactNode {
    return this.state.hasError ? null : this.props.children
  }
}
