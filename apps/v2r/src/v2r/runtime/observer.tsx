/** Connects components to reactive state: a component re-renders when a value that it read changes. */
import { Reaction } from 'mobx'
import {
  createContext,
  forwardRef,
  useContext,
  useImperativeHandle,
  useInsertionEffect,
  useLayoutEffect,
  useReducer,
  useRef,
  type ReactNode,
} from 'react'
import { Boundary } from './Boundary'
import { createModel, receiveProps } from './createModel'
import { propagateError } from './errors'
import { KeepAliveContext } from './kept'
import { getModelDefinition } from './layers'
import type { Model } from './model'
import './movedNodes'
import { toListenerName, toPropName } from './names'
import { needsSecondRender, trackOwnerReads } from './ownerReads'
import { mergeProps, type CommonProps } from './props'
import { createAttachmentRef, mergeRefs } from './refs'
import { renderState, runInsideReact } from './rendering'
import { inheritProps, isScopeAttribute, TAKES_ROOT_REF } from './root'
import {
  afterCommit,
  afterFlush,
  allocateOrder,
  dequeueJob,
  enqueueJob,
  hasPendingWatchers,
  type Job,
} from './scheduler'
import { sanitizeContent } from './shield'

export interface Component<Props = CommonProps> {
  (props: Props): ReactNode
  /** `Model` is the model class, and `name` the component name. Plug-ins add members such as `install`. */
  [member: string]: Untyped
}

/** The nearest ancestor model. */
export const ParentModelContext = createContext<Untyped>(undefined)

/** The template of each model class, for subclasses that define none. */
export const templatesByClass = new WeakMap<object, Listener>()

/** One component's subscription to the state that its last render read. */
class ViewSubscription implements Job {
  readonly order = allocateOrder()
  readonly isRender = true
  isStale = true
  content: ReactNode = null
  props?: CommonProps
  isCommitted = false
  private rerender?: () => void
  private readonly reaction = new Reaction('view', () => this.markStale())

  constructor(readonly owner?: Untyped) {}

  markStale(): void {
    this.isStale = true
    if (this.rerender) enqueueJob(this)
  }

  run(): void {
    if (this.isStale) this.rerender?.()
  }

  /** If `template` throws, the previous content is returned. */
  trackRender(template: () => ReactNode): ReactNode {
    let suspendedPromise: unknown
    const outerModel = renderState.model
    renderState.model = this.owner ?? outerModel
    this.isStale = false
    this.reaction.track(() => {
      try {
        this.content = sanitizeContent(template(), renderState.model)
        trackOwnerReads(this.content, renderState.model)
      } catch (error: Untyped) {
        if (typeof error?.then === 'function') suspendedPromise = error
        else propagateError(error, this.owner, 'render')
      }
    })
    renderState.model = outerModel
    if (suspendedPromise) throw suspendedPromise
    return this.content
  }

  subscribeToChanges(rerender: () => void): () => void {
    this.rerender = rerender
    if (this.isStale) enqueueJob(this)
    return () => {
      this.rerender = undefined
      this.reaction.dispose()
      dequeueJob(this)
    }
  }
}

/**
 * Views that are created but not committed. StrictMode repeats a first render with the same props object, which must
 * not create a second model: its `created` hook would repeat its requests.
 */
const uncommittedViews = new WeakMap<object, ViewSubscription>()

function useView(props: CommonProps, createView: () => ViewSubscription): ViewSubscription {
  const [, rerender] = useReducer((count: number) => count + 1, 0)
  const viewRef = useRef<ViewSubscription | undefined>(undefined)
  const view = (viewRef.current ??= uncommittedViews.get(props) ?? runInsideReact(createView))
  if (!view.isCommitted) uncommittedViews.set(props, view)
  // StrictMode does not repeat insertion effects, so this cleanup runs only on a real unmount.
  useInsertionEffect(() => {
    uncommittedViews.delete(props)
    if (view.isCommitted) {
      // The same React element is rendered twice, and the other instance has committed this view.
      viewRef.current = undefined
      afterCommit(rerender)
      return
    }
    view.isCommitted = true
    const unsubscribe = view.subscribeToChanges(rerender)
    return () => {
      runInsideReact(() => view.owner?.$destroy())
      unsubscribe()
    }
  }, [view])
  return view
}

/** Expands `boundValue`, a `v-model` whose prop and event were unknown at compile time, into those two. */
function expandBinding({ boundValue, ...props }: CommonProps, Class?: Untyped): CommonProps {
  if (!boundValue) return props
  const { prop = 'value', event = 'input' } = (Class && getModelDefinition(Class).options.model) ?? {}
  return mergeProps({ [toListenerName(event)]: boundValue.set }, props, { [toPropName(prop)]: boundValue.value })
}

function createModelView(model: Untyped): ViewSubscription {
  model.$runHook('beforeMount')
  const view = new ViewSubscription(model)
  model.$internals.forceUpdate = () => view.markStale()
  return view
}

function setElement(model: Untyped, element: Node): void {
  const previous = model.$el
  model.$el = element
  if (previous !== element) model.$emit('hook:element', element, previous)
}

function useModelView(view: ViewSubscription, props: CommonProps, Class: Untyped, template: Listener): ReactNode {
  const model = view.owner
  const internals = model.$internals
  if (view.props && view.props !== props && !internals.destroyed) {
    const hasSlots = [view.props, props].some(({ children, slots }) => children !== undefined || slots)
    receiveProps(model, expandBinding(props, Class))
    if (hasSlots) view.markStale()
  }
  view.props = props
  // Watchers of changed props expect the parent's DOM to be current, so they and this render follow that commit.
  const mustWait = internals.mounted && hasPendingWatchers(model)
  if (mustWait && view.isStale) view.markStale()
  else if (view.isStale && !internals.destroyed) {
    if (internals.mounted) model.$runHook('beforeUpdate')
    view.trackRender(() => template.call(model, model))
    internals.hasPendingHook = true
  }

  useLayoutEffect(() => {
    if (!internals.hasPendingHook) return
    internals.hasPendingHook = false
    const createHookRunner = (hook: string) => () => {
      if (!model.$el) setElement(model, document.createComment(''))
      if (!internals.destroyed) model.$runHook(hook)
    }
    if (internals.mounted) afterFlush(view, createHookRunner('updated'))
    else afterCommit(createHookRunner('mounted'))
    if (!internals.mounted && needsSecondRender(Class, view.content)) view.markStale()
    internals.mounted = true
  })

  const elementRef = createAttachmentRef(model, {
    update: (element) => setElement(model, element),
    release: (element) =>
      model.$el === element && !internals.destroyed && setElement(model, document.createComment('')),
  })
  const undeclared = Object.entries(model.$undeclared).filter(
    ([name]) => model.$options.inheritAttrs !== false || isScopeAttribute(name) || /^(className|style)$/.test(name),
  )
  const inherited = { ...Object.fromEntries(undeclared), rootRef: mergeRefs(elementRef, props.rootRef) }
  return (
    <ParentModelContext.Provider value={model}>
      <Boundary>{inheritProps(inherited, view.content)}</Boundary>
    </ParentModelContext.Provider>
  )
}

/** Renders a root model, which was created outside React. */
export function ModelRoot(props: { model: Untyped; template: Listener }): ReactNode {
  const { model, template } = props
  const view = useView(props, () => createModelView(model))
  return useModelView(view, model.$internals.passedProps, model.constructor, template)
}

export function observer<Props extends object>(
  render: (props: Props, ref: Untyped) => ReactNode,
): Component<Partial<Props> & CommonProps>
export function observer<M extends Model<Untyped>>(
  Class: new () => M,
  template: (model: M) => Untyped,
): Component<Partial<M['props']> & CommonProps>
export function observer(classOrRender: Untyped, template?: Listener): Untyped {
  function useFunction(props: CommonProps, ref: Untyped): ReactNode {
    // A component that only delegates to another passes `boundValue` on unexpanded.
    const expandedProps = 'chooseChild' in component ? props : expandBinding(props)
    return useView(props, () => new ViewSubscription()).trackRender(() => classOrRender(expandedProps, ref))
  }
  function useModel(props: CommonProps, ref: Untyped) {
    const parent = useContext(ParentModelContext)
    const keepAliveScope = useContext(KeepAliveContext)
    const view = useView(props, () => {
      const model = createModel(classOrRender, expandBinding(props, classOrRender), parent)
      keepAliveScope?.addModel(model)
      return createModelView(model)
    })
    useImperativeHandle(ref, () => view.owner)
    return useModelView(view, props, classOrRender, template!)
  }
  const component = forwardRef<Untyped, Untyped>(template ? useModel : useFunction)
  component.displayName = (template ?? classOrRender).name
  if (template) templatesByClass.set(classOrRender, template)
  const statics = template
    ? { Model: classOrRender, template, name: classOrRender.options?.name }
    : { name: classOrRender.name }
  return Object.assign(component, statics, { [TAKES_ROOT_REF]: true })
}

/** Tracks content that a library renders through a callback, such as a table cell. */
export const Observer: Component<{ children: () => ReactNode }> = Object.assign(
  forwardRef(function Observer(props: { children: () => ReactNode }, _ref) {
    const view = useView(props, () => new ViewSubscription())
    const parentModel = useContext(ParentModelContext)
    // A pending watcher may replace the data that `children` reads, such as a table's rows.
    if (view.props === props && view.isCommitted && hasPendingWatchers(parentModel)) view.markStale()
    else view.trackRender(props.children)
    view.props = props
    return view.content
  }) as Untyped,
  { [TAKES_ROOT_REF]: true },
)
