import { styles } from './runtime/markup'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

interface BarProps extends CommonProps {
  percent?: number
}

export default observer(function Bar({ percent = 0, ...rest }: BarProps) {
  return inheritProps(
    rest,
    <div>
      <p style={styles({ marginTop: '4px', '--gap': '2px' })}>Static</p>
      <p style={styles({ color: 'red' }, { width: percent + '%' })}>Bound</p>
    </div>,
  )
})
