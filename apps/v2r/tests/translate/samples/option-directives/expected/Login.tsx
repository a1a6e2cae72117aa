import { directive } from './runtime/directive'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class LoginModel extends Model {
  static directives = { focus: { inserted: (element: Untyped) => element.focus() } }
}

export default observer(LoginModel, function Login(vm) {
  return (
    <div>
      <input ref={directive(vm, 'focus')} />
    </div>
  )
})
