// TODO(not migrated): line 5 of the source. The custom block <analytics> needs a loader of its own.
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

export default observer(function Tracked(props: CommonProps) {
  return inheritProps(props, <p>Text</p>)
})
