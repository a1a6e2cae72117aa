import { display } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'
import Base from './Base'

class DerivedModel extends Model {
  [member: string]: Untyped
  static mixins = [Base]
}

export default observer(DerivedModel, function Derived(vm) {
  return <h1>{display(vm.label)}</h1>
})
