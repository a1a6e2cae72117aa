import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

export default observer(function App(props: CommonProps) {
  return inheritProps(props, <main>App</main>)
})
