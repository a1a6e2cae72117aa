import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'
import bus from './bus.js'

export default observer(function Refresh(props: CommonProps) {
  function refresh() {
    bus.$emit('refresh')
  }

  return inheritProps(
    props,
    <div>
      <button onClick={refresh}>Refresh</button>
    </div>,
  )
})
