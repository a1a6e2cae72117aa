import { withDomEvent } from './runtime/events'
import { display } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'
import { computed, ref } from './runtime/composition'

class CounterModel extends Model {
  [member: string]: Untyped

  setup() {
    const count = ref(0)
    return { doubled: computed(() => count.value * 2), increment: () => count.value++ }
  }
}

export default observer(CounterModel, function Counter(vm) {
  return (
    <div>
      <button onClick={withDomEvent(vm.increment)}>{display(vm.doubled)}</button>
    </div>
  )
})
