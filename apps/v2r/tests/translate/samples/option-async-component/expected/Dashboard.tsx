import { lazyComponent } from './runtime/Dynamic'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

const Chart = lazyComponent(() => import('./Chart'))

export default observer(function Dashboard(props: CommonProps) {
  return inheritProps(
    props,
    <div>
      <Chart />
    </div>,
  )
})
