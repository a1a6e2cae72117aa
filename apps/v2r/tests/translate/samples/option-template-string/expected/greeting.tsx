import { display } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

interface GreetingProps {
  name?: string
}

class GreetingModel extends Model<GreetingProps> {
  static props = { name: undefined }
}

export default observer(GreetingModel, function Greeting(vm) {
  return <p>Hello {display(vm.props.name)}</p>
})
