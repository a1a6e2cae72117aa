/** Applies the attributes, classes and styles on a component's tag to its root element. */
import {
  cloneElement,
  createElement,
  Fragment,
  isValidElement,
  useLayoutEffect,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react'
import { attributes } from './element'
import { applyImportantStyles } from './importantStyles'
import { isListenerName, toAttributeName, toSourceName } from './names'
import { mergeProps, type CommonProps } from './props'
import { getElementRef, mergeRefs } from './refs'

export { getElementRef }

/** Marks a component that accepts `rootRef`. Other components receive a plain `ref`. */
export const TAKES_ROOT_REF = Symbol('takes rootRef')
const NON_ATTRIBUTE_PROPS = /^(children|slots|className|style|rootRef|boundValue|camelCaseAttributes)$/

export const isScopeAttribute = (name: string) => name.startsWith('data-s-')

/** Returns the props that are plain attributes, in kebab case unless `camelCaseAttributes` lists them. */
export function getAttributes(props: CommonProps): Record<string, Untyped> {
  const isAttribute = ([name, value]: [string, unknown]) =>
    !NON_ATTRIBUTE_PROPS.test(name) && !isScopeAttribute(name) && !(isListenerName(name) && typeof value === 'function')
  return Object.fromEntries(
    Object.entries(props)
      .filter(isAttribute)
      .map(([name, value]) => [
        props.camelCaseAttributes?.split(' ').includes(name) ? toSourceName(name) : toAttributeName(name),
        value,
      ]),
  )
}

/** Returns the props that an `<input>` needs to keep the attributes that `ref` sets. */
export function getInputProps(ref: Untyped): Record<string, unknown> {
  return Object.assign({}, ...mergeRefs(ref).parts!.map((part) => part.inputProps))
}

/** Returns `content` with the class, style, root ref and attributes of `props` applied to its first element. */
export function inheritProps(props: CommonProps, content: ReactNode): ReactNode {
  if (Array.isArray(content)) {
    const firstElementIndex = content.findIndex((node) => [node].flat(Infinity).some(isValidElement))
    return content.map((node, index) => (index === firstElementIndex ? inheritProps(props, node) : node))
  }
  if (!isValidElement(content)) return content
  const { type, props: elementProps } = content as ReactElement<Untyped>
  if (type === Fragment) return cloneElement(content, {}, ...[inheritProps(props, elementProps.children)].flat())

  const attributeValues = getAttributes(props)
  const names = Object.keys(attributeValues)
  const rootRef = mergeRefs(names.length ? attributes(attributeValues, [], `inherited ${names}`) : null, props.rootRef)
  const extraProps: Untyped[] = Object.keys(props)
    .filter((name) => isScopeAttribute(name) || ((name === 'className' || name === 'style') && props[name]))
    .map((name) => ({ [name]: props[name] }))
  const parts = rootRef.parts ?? []
  if (typeof type === 'string') {
    extraProps.push(...parts.map((part) => part.asProps), type === 'input' ? getInputProps(rootRef) : undefined)
    extraProps.push({ ref: mergeRefs(getElementRef(content), ...parts.filter((part) => !part.asProps)) })
  } else if ((type as Untyped)[TAKES_ROOT_REF]) extraProps.push({ rootRef })
  else if (typeof type === 'object') {
    return createElement(LibraryRoot, { ...Object.assign({}, ...extraProps), key: content.key, rootRef }, content)
  }
  const element = cloneElement(content, mergeProps(elementProps, ...extraProps))
  return typeof type === 'string' && props.style ? applyImportantStyles(element) : element
}

/** A library component may cache its first ref, so this wrapper attaches each render's `rootRef` itself. */
function LibraryRoot({ children, rootRef, ...inherited }: CommonProps): ReactNode {
  const [state] = useState<{ element?: Element | null; ref?: Listener }>({})
  const storeElement = (handle: Untyped) => {
    const element = handle?.nativeElement ?? handle
    state.element = element instanceof Element ? element : null
    state.ref?.(state.element)
  }
  useLayoutEffect(() => {
    state.ref = mergeRefs(rootRef)
    if (state.element) state.ref(state.element)
    return () => {
      if (state.element) state.ref?.(null)
      state.ref = undefined
    }
  })
  const content = children as ReactElement<Untyped>
  return cloneElement(content, {
    ...mergeProps(content.props, inherited),
    ref: mergeRefs(getElementRef(content), storeElement),
  })
}
Object.assign(LibraryRoot, { [TAKES_ROOT_REF]: true })

/** Attaches `rootRef` to a library component, which has no such prop. */
export function WithRoot({ children, ...props }: CommonProps): ReactNode {
  return inheritProps(props, children as ReactNode)
}
Object.assign(WithRoot, { [TAKES_ROOT_REF]: true })
