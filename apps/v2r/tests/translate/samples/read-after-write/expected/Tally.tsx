import { Model } from './runtime/model'
import { observer } from './runtime/observer'

interface TallyProps {
  onChange?: Listener
}

class TallyModel extends Model<TallyProps> {
  count = 0

  add() {
    this.count++
    this.emit('change', this.count)
  }
}

export default observer(TallyModel, function Tally(vm) {
  return <button onClick={vm.add}>{vm.count}</button>
})
