import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

export default observer(function Literal(props: CommonProps) {
  return inheritProps(
    props,
    <div>
      <code>&#123;&#123; name &#125;&#125;</code>
    </div>,
  )
})
