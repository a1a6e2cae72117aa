/** The built-in `transition` and `transition-group` components of hosted libraries. */
import { animateMoves } from '../../TransitionGroup'
import type { ComponentOptions, Instance } from '../types'
import { isAsyncPlaceholder, type VNode } from '../vnode'
import { findComponentChild } from './keepAlive'
import { createTransitionData, type TransitionData } from './transitions'

const classProps = ['enter', 'leave', 'appear'].flatMap((phase) =>
  ['', 'To', 'Active'].map((step) => [`${phase}${step}Class`, String]),
)
const sharedProps = {
  name: String,
  appear: Boolean,
  css: Boolean,
  type: String,
  duration: [Number, String, Object],
  ...Object.fromEntries(classProps),
}

/** Looks through abstract components such as `keep-alive`. */
function findAnimatedVNode(vnode: VNode | null | undefined): VNode | undefined {
  const options = vnode?.componentOptions
  return options?.Ctor.options.abstract ? findAnimatedVNode(findComponentChild(options.children)) : (vnode ?? undefined)
}

function hasOuterTransition(vnode: VNode | undefined): boolean {
  return Boolean(vnode?.parent && (vnode.parent.data?.transition || hasOuterTransition(vnode.parent)))
}

/** While the previous child leaves, `keep-alive` must stay in the tree to keep its cache. */
function renderWithoutChild(vm: Instance, { componentOptions: options }: VNode): VNode | undefined {
  const isKeepAlive = options?.Ctor.options.name === 'keep-alive'
  return isKeepAlive ? vm.$createElement(options.Ctor, { props: options.propsData }) : undefined
}

function renderTransition(this: Instance): VNode | undefined {
  const content: VNode | undefined = this.$slots.default?.find((vnode: VNode) => vnode.tag || isAsyncPlaceholder(vnode))
  const child = findAnimatedVNode(content)
  if (!content || !child || hasOuterTransition(this.$vnode)) return content
  if (this.isAwaitingLeave) return renderWithoutChild(this, content)

  const prefix = `__transition-${this._uid}-`
  if (typeof child.key !== 'symbol' && !String(child.key).startsWith(prefix))
    child.key = `${prefix}${child.key ?? child.tag ?? 'comment'}`
  const transition = createTransitionData(this)
  const data = (child.data ??= {})
  data.transition = transition
  if (data.directives?.some(({ name }) => name === 'show')) data.show = true

  const oldChild = findAnimatedVNode(this._vnode)
  const isReplaced = oldChild?.data && (oldChild.key !== child.key || oldChild.tag !== child.tag)
  if (!isReplaced || oldChild.isComment || oldChild.componentInstance?._vnode?.isComment) return content
  const oldTransition: TransitionData = (oldChild.data!.transition = { ...transition })
  if (this.mode === 'out-in' && oldChild.elm && !oldChild.data!.show) {
    this.isAwaitingLeave = true
    oldTransition.onLeaveEnd = () => {
      this.isAwaitingLeave = false
      this.$forceUpdate()
    }
    return renderWithoutChild(this, content)
  }
  if (this.mode === 'in-out') {
    if (isAsyncPlaceholder(child)) return this._vnode!
    oldTransition.delayLeave = (leave) => (transition.onEnterEnd = leave)
  }
  return content
}

export const Transition: ComponentOptions = {
  name: 'transition',
  abstract: true,
  props: { ...sharedProps, mode: String },
  render: renderTransition,
}

export const TransitionGroup: ComponentOptions = {
  props: { ...sharedProps, tag: String, moveClass: String },

  render(this: Instance, createElement: Listener): VNode {
    const transition = createTransitionData(this)
    const hasOwnKey = ({ tag, key }: VNode) => tag && key != null && !String(key).startsWith('__vlist')
    const children: VNode[] = this.$slots.default?.filter(hasOwnKey) ?? []
    const keys = new Set(children.map(({ key }) => key))
    const oldChildren = this._vnode?.children ?? []
    for (const child of [...oldChildren, ...children]) (child.data ??= {}).transition = transition
    const keptChildren = oldChildren.filter(({ key, elm }) => keys.has(key) && elm instanceof Element)
    this.previousRects = new Map(keptChildren.map(({ elm }) => [elm, elm.getBoundingClientRect()]))
    return createElement(this.tag || this.$vnode?.data?.tag || 'span', null, children)
  },

  updated(this: Instance): void {
    animateMoves(this.previousRects, this.moveClass || `${this.name || 'v'}-move`)
  },
}
