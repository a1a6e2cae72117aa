import { display } from './runtime/markup'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'
import Clock from './Clock'

export default observer(function Page(props: CommonProps) {
  return inheritProps(
    props,
    <div>
      <Clock>{({ hour }: Untyped) => <>It is {display(hour)}</>}</Clock>
    </div>,
  )
})
