// TODO(not migrated): line 3 of the source. The filter currency is registered outside the given files.
import { notMigrated } from './runtime/gap'
import { display } from './runtime/markup'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

export default observer(function Page(props: CommonProps) {
  return inheritProps(
    props,
    <div>
      <p>{display(notMigrated('currency')(5))}</p>
    </div>,
  )
})
