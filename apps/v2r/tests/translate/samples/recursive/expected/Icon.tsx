import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

export default observer(function Icon(props: CommonProps) {
  return inheritProps(
    props,
    <svg viewBox="0 0 8 8">
      <use xlinkHref="#dot" strokeWidth="2" />
    </svg>,
  )
})
