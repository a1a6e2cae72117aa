import { bindText } from './runtime/fields'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

interface FilterProps {
  page?: number
  onSearch?: Listener
}

class FilterModel extends Model<FilterProps> {
  static props = { page: undefined }

  query = { text: '' }

  watch() {
    this.$watch(
      () => this.props.page,
      (current: Untyped, previous: Untyped) => {
        console.log(current, previous)
      },
    )
    this.$watch(() => this.query, this.search, { deep: true, immediate: true })
  }

  search() {
    this.emit('search', this.query.text)
  }
}

export default observer(FilterModel, function Filter(vm) {
  return (
    <div>
      <input ref={bindText(vm.query.text, (value) => (vm.query.text = value))} />
    </div>
  )
})
