// TODO(not migrated): line 3 of the source. The template construct A two-way binding to `count + 1` has no translation.
import { bindText } from './runtime/fields'
import { notMigrated } from './runtime/gap'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

export default observer(function Sum(props: CommonProps) {
  const count: number = 0

  return inheritProps(
    props,
    <div>
      <input ref={bindText(count + 1, (value) => notMigrated('A two-way binding to `count + 1`'))} />
    </div>,
  )
})
