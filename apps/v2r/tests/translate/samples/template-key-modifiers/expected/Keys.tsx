import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

interface KeysProps extends CommonProps {
  onSubmit?: Listener
  onCancel?: Listener
}

export default observer(function Keys({ onSubmit, onCancel, ...rest }: KeysProps) {
  return inheritProps(
    rest,
    <div>
      <input
        onKeyUp={(event) => {
          if (event.key !== 'Enter') return
          return onSubmit?.()
        }}
        onKeyDown={(event) => {
          if (event.key !== 'Escape') return
          if (!event.ctrlKey) return
          return onCancel?.()
        }}
      />
    </div>,
  )
})
