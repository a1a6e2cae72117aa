import { display, each } from './runtime/markup'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

export default observer(function Stars(props: CommonProps) {
  return inheritProps(
    props,
    <div>
      {each(5, (star) => (
        <i key={star}>{display(star)}</i>
      ))}
    </div>,
  )
})
