import { display } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class CounterModel extends Model {
  get count() {
    return this.$store.state.count
  }

  increment(...args: unknown[]) {
    return this.$store.commit('increment', ...args)
  }
}

export default observer(CounterModel, function Counter(vm) {
  return (
    <div>
      <button onClick={() => vm.increment()}>{display(vm.count)}</button>
    </div>
  )
})
