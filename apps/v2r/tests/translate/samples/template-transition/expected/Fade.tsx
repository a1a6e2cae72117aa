import { Transition } from './runtime/Transition'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

interface FadeProps extends CommonProps {
  visible?: boolean
}

export default observer(function Fade({ visible = false, ...rest }: FadeProps) {
  return inheritProps(
    rest,
    <div>
      <Transition name="fade">{visible ? <p>Saved</p> : null}</Transition>
    </div>,
  )
})
