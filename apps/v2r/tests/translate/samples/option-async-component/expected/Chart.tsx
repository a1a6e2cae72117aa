import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

export default observer(function Chart(props: CommonProps) {
  return inheritProps(props, <canvas />)
})
