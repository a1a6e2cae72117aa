// TODO(not migrated): line 3 of the source. The tag <acme-chart> has no mapping.
import { NotMigrated } from './runtime/gap'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

export default observer(function Page(props: CommonProps) {
  return inheritProps(
    props,
    <div>
      <NotMigrated what="acme-chart" title="Sales" />
    </div>,
  )
})
