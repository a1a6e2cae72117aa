import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

interface DrawerProps extends CommonProps {
  open?: boolean
  onUpdateOpen?: Listener
}

export default observer(function Drawer({ open = false, onUpdateOpen, ...rest }: DrawerProps) {
  return inheritProps(
    rest,
    <button disabled={!open} onClick={() => onUpdateOpen?.(false)}>
      Close
    </button>,
  )
})
