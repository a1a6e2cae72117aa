// TODO(not migrated): line 9 of the source. The component's definition can't be read without running it: ...window.sharedOptions.
import { notMigrated } from './runtime/gap'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

notMigrated('...window.sharedOptions')

export default observer(function Merged(props: CommonProps) {
  return inheritProps(
    props,
    <div>
      <p>Text</p>
    </div>,
  )
})
