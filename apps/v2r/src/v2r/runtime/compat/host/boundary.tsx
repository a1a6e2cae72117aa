/** Renders vnodes from a React component. */
import { Reaction } from 'mobx'
import { useContext, useInsertionEffect, useLayoutEffect, useRef, version, type ReactNode } from 'react'
import { propagateError } from '../../errors'
import { Model } from '../../model'
import { ParentModelContext } from '../../observer'
import { runInsideReact } from '../../rendering'
import { allocateOrder, dequeueJob, enqueueJob, type Job } from '../../scheduler'
import Vue from '../index'
import { markViewChanged } from '../renderer/commit'
import { useViewContent } from '../renderer/elements'
import { patchChildren, runPatch } from '../renderer/patch'
import { destroyNode } from '../renderer/removal'
import { View } from '../renderer/tree'
import type { VNode } from '../vnode'

/** `context` is the nearest compiled model. */
type RenderVNodes = (context: Untyped) => VNode[]

let defaultRoot: Untyped

/** The `$parent` and `vnode.context` of hosted components that have no model above them. */
export const getDefaultRoot = (): Untyped => (defaultRoot ??= new Vue())

function findContext(parent: Untyped): Untyped {
  for (let ancestor = parent; ancestor; ancestor = ancestor.$parent) if (ancestor instanceof Model) return ancestor
  return parent
}

/** The first patch runs in React's render. Later ones are jobs, ordered with the watchers of the hosted instances. */
class VNodeBoundary implements Job {
  readonly order = allocateOrder()
  readonly defersCommit = true
  readonly view: View
  private readonly reaction = new Reaction('boundary', () => enqueueJob(this))

  constructor(
    parent: Untyped,
    private render: RenderVNodes,
  ) {
    this.view = new View(parent)
    this.patchView()
  }

  update(render: RenderVNodes): void {
    this.render = render
    enqueueJob(this)
  }

  run(): void {
    const { nodes } = this.view
    this.patchView()
    if (nodes !== this.view.nodes) markViewChanged(this.view)
  }

  destroy(): void {
    this.reaction.dispose()
    dequeueJob(this)
    this.view.nodes.forEach(destroyNode)
  }

  private patchView(): void {
    const { view } = this
    const context = findContext(view.owner)
    this.reaction.track(() => {
      try {
        runPatch(view.owner, () => (view.nodes = patchChildren(view.nodes, this.render(context), view)))
      } catch (error) {
        propagateError(error, context, 'render')
      }
    })
  }
}

/** React 18 discards the refs of a first render that StrictMode repeats, and passes the same props object again. */
const uncommittedBoundaries = version.startsWith('18.') ? new WeakMap<object, VNodeBoundary>() : undefined

/** Returns the React content for the vnodes of `render`, which runs again when `props` is another object. */
export function useVNodes(props: object, render: RenderVNodes): ReactNode {
  const parent = useContext(ParentModelContext) ?? getDefaultRoot()
  const stateRef = useRef<{ boundary: VNodeBoundary; props: object } | undefined>(undefined)
  if (!stateRef.current) {
    const boundary = uncommittedBoundaries?.get(props) ?? runInsideReact(() => new VNodeBoundary(parent, render))
    uncommittedBoundaries?.set(props, boundary)
    stateRef.current = { boundary, props }
  }
  const state = stateRef.current
  // StrictMode does not repeat insertion effects, so this cleanup runs only on a real unmount.
  useInsertionEffect(() => {
    uncommittedBoundaries?.delete(state.props)
    return () => runInsideReact(() => state.boundary.destroy())
  }, [state])
  useLayoutEffect(() => {
    if (state.props !== props) state.boundary.update(render)
    state.props = props
  })
  return useViewContent(state.boundary.view)
}

/** Renders the vnodes that a library passes to a compiled component as slot content. */
export function VNodes(props: { nodes: VNode[] }): ReactNode {
  return useVNodes(props, () => props.nodes)
}
