import { withDomEvent } from './runtime/events'
import { display } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'
import paging from './paging'

class ListModel extends Model {
  [member: string]: Untyped
  static mixins = [paging]
}

export default observer(ListModel, function List(vm) {
  return (
    <div>
      <button onClick={withDomEvent(vm.nextPage)}>{display(vm.page)}</button>
    </div>
  )
})
