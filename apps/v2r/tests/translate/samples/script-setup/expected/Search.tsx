import { directive } from './runtime/directive'
import { on } from './runtime/events'
import { bindText } from './runtime/fields'
import { each } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'
import { mergeRefs } from './runtime/refs'
import { computed, ref } from './runtime/composition'
import Hit from './Hit'

interface SearchProps {
  items?: string[]
  exact?: boolean
  limit?: number
}

class SearchModel extends Model<SearchProps> {
  [member: string]: Untyped
  static props = { items: undefined, exact: false, limit: 5 }
  static flags = ['exact']

  setup(_props: unknown, context: Untyped) {
    const props = this.props
    const emit = this.$method(this.$emit)

    // What was typed.
    const query = ref('')
    const hits = computed(() => props.items.filter((item) => item.includes(query.value)).slice(0, props.limit))
    const vFocus = { inserted: (el: HTMLElement) => el.focus() }

    context.expose({ query })

    return { props, emit, query, hits, vFocus }
  }
}

export default observer(SearchModel, function Search(vm) {
  return (
    <div>
      <input
        ref={mergeRefs(
          bindText(vm.query, (value) => (vm.query = value)),
          directive(vm, vm.vFocus),
        )}
      />
      {each(vm.hits, (hit) => (
        <Hit key={hit} text={hit} wide rootRef={on('click', () => vm.emit('open', hit))} />
      ))}
    </div>
  )
})
