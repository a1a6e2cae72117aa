import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

export default observer(function Dot(props: CommonProps) {
  return inheritProps(
    props,
    <svg viewBox="0 0 8 8">
      <circle r="4" strokeWidth="2" />
      <use xlinkHref="#dot" />
    </svg>,
  )
})
