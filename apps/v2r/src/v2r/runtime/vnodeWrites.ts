/** Applies a render function's writes to the `data`, `componentOptions`, `children` and `key` of a vnode. */
import { cloneElement, type ReactElement } from 'react'
import { createListenersRef, listeners } from './events'
import { classNames, styles } from './markup'
import { toListenerName } from './names'
import { asProps } from './props'
import { inheritProps } from './root'
import { flattenNodes } from './slots'

type Parts = Record<string, Untyped>

const IS_WRITTEN = Symbol('is written')
const isWritten = (vnode: Untyped) => vnode?.[IS_WRITTEN]

function selectChanges(current: Parts | undefined, original: Parts | undefined): Parts {
  return Object.fromEntries(Object.entries(current ?? {}).filter(([name, value]) => value !== original?.[name]))
}

/** `current` has the parts that code has read or assigned, and `original` their initial values. */
function applyWrites(element: ReactElement<Untyped>, current: Parts, original: Parts): ReactElement {
  const isHtml = typeof element.type === 'string'
  const { data, componentOptions: options } = current
  const [attributeValues, handlers] = ['attrs', 'on'].map((name) => selectChanges(data?.[name], original.data?.[name]))
  const props: Parts = {
    ...asProps(selectChanges(options?.propsData, original.componentOptions?.propsData)),
    ...listeners(selectChanges(options?.listeners, original.componentOptions?.listeners)),
    ...(!isHtml && asProps(attributeValues)),
  }
  if (data) {
    const className = classNames(data.staticClass, data.class)
    const style = styles(data.staticStyle, data.style)
    if (className !== (element.props.className ?? '')) props.className = className
    if (JSON.stringify(style) !== JSON.stringify(styles(element.props.style))) props.style = style
  }
  if (isHtml) for (const event of Object.keys(handlers)) props[toListenerName(event)] = undefined
  const [children, originalChildren] = [current, original].map(
    (parts) => parts.children ?? parts.componentOptions?.children,
  )
  const isChanged = (child: Untyped, index: number) => child !== originalChildren[index] || isWritten(child)
  if (children && (children.length !== originalChildren?.length || children.some(isChanged)))
    props.children = flattenNodes(children)
  const copy = Object.keys(props).length ? cloneElement(element, props) : element
  const rootRef = createListenersRef(isHtml ? handlers : data?.nativeOn)
  const inherited = isHtml ? asProps(attributeValues) : {}
  return rootRef.parts!.length || Object.keys(inherited).length
    ? (inheritProps({ ...inherited, rootRef }, copy) as ReactElement)
    : copy
}

/** Returns `element` with a writable property for each of `getters`. React reads the result of all writes. */
export function createWritableVNode(element: Untyped, getters: Record<string, () => Untyped>): Untyped {
  const current: Parts = {}
  const original: Parts = {}
  const readPart = (name: string) => {
    if (!(name in current)) {
      original[name] = getters[name]()
      current[name] = copyPart(original[name])
    }
    return current[name]
  }
  const descriptors: PropertyDescriptorMap = { key: { value: element.key, writable: true } }
  for (const name of Object.keys(getters))
    descriptors[name] = {
      get: () => readPart(name),
      set(value) {
        readPart(name)
        current[name] = value
      },
    }
  const getResult = (): Untyped =>
    Object.keys(current).some((name) => name !== 'tag') ? applyWrites(element, current, original) : element
  for (const name of ['type', 'props', 'ref']) descriptors[name] = { get: () => getResult()[name] }
  descriptors[IS_WRITTEN] = { get: () => getResult() !== element }
  return Object.create(element, descriptors)
}

/** Copies the tables of `part` that code may write to. */
function copyPart(part: Untyped): Untyped {
  if (Array.isArray(part)) return [...part]
  if (typeof part !== 'object') return part
  const copyTable = (table: Untyped) =>
    Array.isArray(table) ? [...table] : typeof table === 'object' ? { ...table } : table
  return Object.fromEntries(Object.entries(part).map(([name, table]) => [name, copyTable(table)]))
}
