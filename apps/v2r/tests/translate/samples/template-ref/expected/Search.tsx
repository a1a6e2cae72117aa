import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class SearchModel extends Model {
  focusQuery() {
    this.refs.query.focus()
  }
}

export default observer(SearchModel, function Search(vm) {
  return (
    <div>
      <input ref={vm.$ref('query')} />
      <button onClick={vm.focusQuery}>Search</button>
    </div>
  )
})
