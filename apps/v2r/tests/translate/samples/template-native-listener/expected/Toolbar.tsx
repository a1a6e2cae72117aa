import { on } from './runtime/events'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'
import Icon from './Icon'

interface ToolbarProps extends CommonProps {
  onPick?: Listener
}

export default observer(function Toolbar({ onPick, ...rest }: ToolbarProps) {
  return inheritProps(
    rest,
    <div>
      <Icon rootRef={on('click', () => onPick?.())} />
    </div>,
  )
})
