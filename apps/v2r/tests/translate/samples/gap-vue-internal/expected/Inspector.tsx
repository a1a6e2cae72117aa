// TODO(not migrated): line 10 of the source. _watcher reaches into Vue's internals.
import { notMigrated } from './runtime/gap'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class InspectorModel extends Model {
  mounted() {
    console.log(notMigrated('_watcher'))
  }
}

export default observer(InspectorModel, function Inspector() {
  return (
    <div>
      <p>Text</p>
    </div>
  )
})
