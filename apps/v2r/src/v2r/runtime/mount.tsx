/** Creates root instances: the app, an event bus, or a component that a plug-in mounts imperatively. */
import { createElement, StrictMode } from 'react'
import { createPortal } from 'react-dom'
import { createRoot, type Root } from 'react-dom/client'
import { createModel } from './createModel'
import './lateListeners'
import { Model } from './model'
import { ModelRoot, observer } from './observer'
import { PlaceholderPage, placeholderRoutes } from './placeholderPage'
import { asProps } from './props'
import { registry } from './registry'
import { renderState } from './rendering'
import { commitUpdate, nextTick } from './scheduler'

/** Creates a root model. `$mount` renders it, and is called immediately if `options.el` is set. */
export function create(definition: Untyped = class extends Model {}, options: Untyped = {}): Untyped {
  const isFunctionComponent = typeof definition === 'object' && !definition.Model
  const component = isFunctionComponent
    ? observer(class extends Model {}, () => createElement(definition, asProps(options.propsData)))
    : definition
  const passedProps = isFunctionComponent ? {} : asProps(options.propsData)
  const model = createModel(component.Model ?? component, passedProps, options.parent, options)
  model.$mount = (target?: string | Element) => mountModel(model, component.template ?? (() => null), target)
  return options.el ? model.$mount(options.el) : model
}

/** Starts the app: `content` replaces `target`, an element or a selector. */
export function mount(content: Untyped, target: string | Element, options: Untyped = {}): Untyped {
  return create(
    observer(class extends Model {}, () => content),
    options,
  ).$mount(target)
}

function mountModel(model: Untyped, template: (model: Untyped) => Untyped, target?: string | Element): Untyped {
  // React receives events only inside its container. With a portal to the body, the element can be moved anywhere.
  const marker = document.createComment('')
  const container = typeof target === 'string' ? document.querySelector(target) : target
  container?.replaceWith(marker)
  // This is `$el` until React renders, which is deferred if a render is in progress.
  model.$el = container ?? marker
  model.$on('hook:element', (element: ChildNode, previous: ChildNode) => {
    const anchor = previous.parentNode ? previous : marker
    if (anchor.parentNode) anchor.after(element)
    else element.remove()
    if (previous instanceof Comment || previous === container) previous.remove()
    if (element.parentNode) element.after(marker)
  })
  const isPlaceholder = container && placeholderRoutes.some((route) => route.isWholeEntry)
  const root = createAppRoot()
  commitUpdate(() =>
    root.render(<ModelRoot model={model} template={isPlaceholder ? () => <PlaceholderPage /> : template} />),
  )
  model.$on('hook:destroyed', () => nextTick(() => model.$el?.isConnected || root.unmount()))
  return model
}

/** Creates a React root that renders into the body, inside the registered providers. */
export function createAppRoot(): Root {
  renderState.started = true
  const root = createRoot(document.createElement('div'))
  return {
    render(content) {
      const provided = registry.providers.reduceRight((children, Provider) => <Provider>{children}</Provider>, content)
      root.render(<StrictMode>{createPortal(provided, document.body)}</StrictMode>)
    },
    unmount: () => root.unmount(),
  }
}
