import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

export default observer(function Editor(props: CommonProps) {
  return inheritProps(props, <textarea />)
})
