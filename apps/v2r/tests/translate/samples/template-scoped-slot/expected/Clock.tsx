import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'
import { renderSlot } from './runtime/slots'

export default observer(function Clock({ children, ...rest }: CommonProps) {
  return inheritProps(rest, <p>{renderSlot(children, { hour: 12 }) ?? 'Noon'}</p>)
})
