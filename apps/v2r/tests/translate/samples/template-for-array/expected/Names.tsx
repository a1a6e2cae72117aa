import { display, each } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class NamesModel extends Model {
  names = ['Ada', 'Grace']
}

export default observer(NamesModel, function Names(vm) {
  return (
    <div>
      {each(vm.names, (name, index) => (
        <p key={name}>
          {display(index)}: {display(name)}
        </p>
      ))}
    </div>
  )
})
