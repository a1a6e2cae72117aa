import { display } from './runtime/markup'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'
import Panel from './Panel'

export default observer(function Page(props: CommonProps) {
  return inheritProps(
    props,
    <div>
      <Panel
        slots={{
          title: <h1>Title</h1>,
          footer: (scope: Untyped) => <>{display(scope.year)}</>,
        }}
      />
    </div>,
  )
})
