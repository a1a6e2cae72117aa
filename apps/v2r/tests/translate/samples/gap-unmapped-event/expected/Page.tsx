// TODO(not migrated): line 3 of the source. The event acme-button:long-press has no mapping.
import { notMigrated } from './runtime/gap'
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
      <AcmeButton {...notMigrated('acme-button:long-press')} />
    </div>,
  )
})
