import { Dynamic } from './runtime/Dynamic'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'
import Long from './Long'
import Short from './Short'

interface SwitcherProps {
  compact?: boolean
}

class SwitcherModel extends Model<SwitcherProps> {
  static props = { compact: false }
  static components = { Long, Short }
  static flags = ['compact']
}

export default observer(SwitcherModel, function Switcher(vm) {
  return (
    <div>
      <Dynamic is={vm.$component(vm.props.compact ? 'Short' : 'Long')} />
    </div>
  )
})
