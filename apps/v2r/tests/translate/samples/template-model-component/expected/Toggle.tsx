import { display } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

interface ToggleProps {
  checked?: boolean
  onChange?: Listener
}

class ToggleModel extends Model<ToggleProps> {
  static options = { model: { prop: 'checked', event: 'change' } }
  static props = { checked: false }
  static flags = ['checked']
}

export default observer(ToggleModel, function Toggle(vm) {
  return <button onClick={() => vm.emit('change', !vm.props.checked)}>{display(vm.props.checked)}</button>
})
