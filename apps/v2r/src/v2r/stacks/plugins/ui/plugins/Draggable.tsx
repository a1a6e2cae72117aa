/**
 * A sortable list, based on SortableJS. When a drag ends, Sortable's DOM changes are reverted and the array is updated,
 * so that React moves the items.
 */
import Sortable from 'sortablejs'
import { Dynamic } from '../../runtime/Dynamic'
import { listeners } from '../../runtime/events'
import { Model } from '../../runtime/model'
import { toCamelCase } from '../../runtime/names'
import { observer } from '../../runtime/observer'
import { asProps } from '../../runtime/props'
import { flattenNodes } from '../../runtime/slots'

const EVENTS = ['Start', 'Add', 'Remove', 'Update', 'End', 'Choose', 'Unchoose', 'Sort', 'Filter', 'Clone']
const modelsByContainer = new WeakMap<Element, DraggableModel>()
let dragState: { element: unknown; index: number; copy: unknown; before: Node | null } | undefined

class DraggableModel extends Model<Record<string, Untyped>> {
  static options = { name: 'draggable', inheritAttrs: false }
  static props = {
    list: null,
    value: null,
    options: undefined,
    tag: null,
    element: 'div',
    componentData: null,
    move: null,
    clone: () => (item: unknown) => item,
  }

  declare sortable: Untyped
  /** The dragged item's next sibling when the drag started. */
  declare nextItemElement: Node | null

  get items(): Untyped[] | null {
    return this.props.list ?? this.props.value
  }

  get settings(): Record<string, unknown> {
    const attributeValues = Object.entries(this.$attrs).map(([name, value]) => [toCamelCase(name), value])
    return { draggable: '>*', ...this.props.options, ...Object.fromEntries(attributeValues) }
  }

  watch() {
    const applySettings = (settings: object) =>
      Object.entries(settings).forEach((entry) => this.sortable?.option(...entry))
    this.$watch(() => this.settings, applySettings, { deep: true })
  }

  mounted() {
    const container = this.findTransitionGroup() ? this.$el.firstElementChild : this.$el
    const handlers = EVENTS.map((name) => [
      `on${name}`,
      (event: Untyped) => this.handleSortableEvent(name.toLowerCase(), event),
    ])
    modelsByContainer.set(container, this)
    this.sortable = new Sortable(container, { ...this.settings, ...Object.fromEntries(handlers), onMove: this.canMove })
  }

  beforeDestroy() {
    this.sortable?.destroy()
  }

  /** Returns the `TransitionGroup` element that wraps the items, if there is one. */
  findTransitionGroup(): Untyped {
    const [first, ...rest] = flattenNodes(this.$slot()).filter((node) => typeof node !== 'string')
    return !rest.length && first?.type?.displayName === 'TransitionGroup' ? first : undefined
  }

  /** Converts a DOM child `position` to an array index. Items that render nothing have no position. */
  toListIndex(position: number): number {
    const content = [this.findTransitionGroup()?.props.children ?? this.$slot()].flat(Infinity)
    const renderedIndexes = content
      .filter((node) => typeof node !== 'string')
      .flatMap((node, index) => (node ? [index] : []))
    return renderedIndexes[Math.max(position - flattenNodes(this.$slot('header')).length, 0)] ?? this.items?.length ?? 0
  }

  updateList(mutate: (items: unknown[]) => unknown, description: object) {
    const items = this.props.list ?? [...this.props.value]
    mutate(items)
    if (!this.props.list) this.$emit('input', items)
    this.$nextTick(() => this.$emit('change', description))
  }

  handleSortableEvent(kind: string, event: Untyped) {
    if (this.items && kind === 'start') {
      const index = this.toListIndex(event.oldIndex)
      const element = this.items[index]
      dragState = { element, index, copy: this.props.clone(element), before: this.nextItemElement }
    } else if (kind === 'choose') this.nextItemElement = event.item.nextSibling
    else if (this.items && dragState) this.applyDrop(kind, event, dragState)
    this.$nextTick(() => this.$emit(kind, event))
  }

  applyDrop(kind: string, event: Untyped, { element, index: oldIndex, copy, before }: NonNullable<typeof dragState>) {
    const newIndex = this.toListIndex(event.newIndex)
    if (kind === 'remove' || kind === 'update') event.from.insertBefore(event.item, before)
    if (kind === 'add')
      this.updateList((items) => items.splice(newIndex, 0, copy), { added: { element: copy, newIndex } })
    else if (kind === 'remove' && event.pullMode === 'clone') event.clone.remove()
    else if (kind === 'remove')
      this.updateList((items) => items.splice(oldIndex, 1), { removed: { element, oldIndex } })
    else if (kind === 'update') {
      const moved = { element, oldIndex, newIndex }
      this.updateList((items) => items.splice(newIndex, 0, ...items.splice(oldIndex, 1)), { moved })
    }
  }

  canMove(event: Untyped, domEvent: Event): unknown {
    if (!this.props.move || !this.items || !dragState) return true
    const component = modelsByContainer.get(event.to)
    const position = [...event.to.children].indexOf(event.related)
    const index = position < 0 ? undefined : component?.toListIndex(position)
    const list = component?.items
    const futureIndex =
      index === undefined ? 0 : index + Number(event.willInsertAfter && !event.to.contains(event.dragged))
    const relatedContext = { component, list, index, element: index === undefined ? undefined : list?.[index] }
    const draggedContext = { element: dragState.element, index: dragState.index, futureIndex }
    return this.props.move({ ...event, relatedContext, draggedContext }, domEvent)
  }
}

export const Draggable = observer(DraggableModel, (vm) => {
  const { tag, element, componentData } = vm.props
  const identityAttributes = Object.entries(vm.$attrs).filter(([name]) => name === 'id' || name.startsWith('data-'))
  const attributeValues = asProps({
    ...Object.fromEntries(identityAttributes),
    ...componentData?.attrs,
    ...componentData?.props,
  })
  return (
    <Dynamic is={vm.$component(tag ?? element)} {...attributeValues} {...listeners(componentData?.on)}>
      {vm.$slot('header')}
      {vm.$slot()}
      {vm.$slot('footer')}
    </Dynamic>
  )
})
