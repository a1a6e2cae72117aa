import { classNames, display } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'
import Themed from './themed'

interface BadgeProps {
  label?: Untyped
}

class BadgeModel extends Model<BadgeProps> {
  [member: string]: Untyped
  static props = { label: undefined }
}

export default Themed(
  observer(BadgeModel, function Badge(vm) {
    return <b className={classNames({ dark: vm.dark })}>{display(vm.props.label)}</b>
  }),
)
