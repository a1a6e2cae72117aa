import { display } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'
import { RouterLink, RouterView } from './runtime/router'

class UserModel extends Model {}

export default observer(UserModel, function User(vm) {
  return (
    <div>
      <RouterLink to="/users/1">First</RouterLink>
      <button onClick={() => vm.$router.push('/')}>{display(vm.$route.params.id)}</button>
      <RouterView />
    </div>
  )
})
