import { display } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

interface InitialProps {
  name?: string
}

class InitialModel extends Model<InitialProps> {
  static props = { name: undefined }
}

export default observer(InitialModel, function Initial(vm) {
  return (
    <div>
      {vm.$renderOnce('3 2 p ', () => (
        <p>{display(vm.props.name)}</p>
      ))}
    </div>
  )
})
