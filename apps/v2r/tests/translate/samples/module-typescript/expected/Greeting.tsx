import { display } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

interface GreetingProps {
  name: string
}

class GreetingModel extends Model<GreetingProps> {
  static props = { name: undefined }

  greet(name: string): string {
    return `Hello ${name}`
  }
}

export default observer(GreetingModel, function Greeting(vm) {
  return <p>{display(vm.greet(vm.props.name))}</p>
})
