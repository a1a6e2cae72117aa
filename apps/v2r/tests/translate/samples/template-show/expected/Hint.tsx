import { styles } from './runtime/markup'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

interface HintProps extends CommonProps {
  visible?: boolean
}

export default observer(function Hint({ visible = false, ...rest }: HintProps) {
  return inheritProps(
    rest,
    <div>
      <p style={styles({ color: 'red' }, !visible && { display: 'none' })}>Hint</p>
    </div>,
  )
})
