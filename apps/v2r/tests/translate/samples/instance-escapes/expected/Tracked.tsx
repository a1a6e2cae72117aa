import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class TrackedModel extends Model {
  count = 0

  mounted() {
    console.log(this)
  }
}

export default observer(TrackedModel, function Tracked(vm) {
  return (
    <div>
      <p>{vm.count}</p>
    </div>
  )
})
