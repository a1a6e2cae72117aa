// TODO(not migrated): line 3 of the source. The prop acme-button:ripple has no mapping.
import { notMigrated } from './runtime/gap'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'
import AcmeButton from './ui/Button'

export default observer(function Page(props: CommonProps) {
  return inheritProps(
    props,
    <div>
      <AcmeButton {...notMigrated('acme-button:ripple')} />
    </div>,
  )
})
