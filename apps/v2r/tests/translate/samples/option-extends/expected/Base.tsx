import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class BaseModel extends Model {
  [member: string]: Untyped

  label = 'Base'
}

export default observer(BaseModel, function Base(vm) {
  return <p>{vm.label}</p>
})
