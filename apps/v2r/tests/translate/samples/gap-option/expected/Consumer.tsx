// TODO(not migrated): line 7 of the source. The component option inject has no translation in this form.
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class ConsumerModel extends Model {
  [member: string]: Untyped
}

export default observer(ConsumerModel, function Consumer() {
  return <p>Text</p>
})
