import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'
import AcmeButton from './ui/Button'

interface PageProps extends CommonProps {
  onSave?: Listener
}

export default observer(function Page({ onSave, ...rest }: PageProps) {
  return inheritProps(
    rest,
    <div>
      <AcmeButton tone="accent" onClick={() => onSave?.()} />
    </div>,
  )
})
