import { display } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'
import { set, unset } from './runtime/reactive'

class FlagsModel extends Model {
  flags: Record<string, Untyped> = {}

  swapFlags() {
    set(this.flags, 'new', true)
    unset(this.flags, 'old')
  }
}

export default observer(FlagsModel, function Flags(vm) {
  return (
    <div>
      <button onClick={vm.swapFlags}>{display(vm.flags)}</button>
    </div>
  )
})
