import AppLogo from './Logo'
import { app } from './runtime/app'
import { display } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class FooterModel extends Model {}

export default observer(FooterModel, function Footer(vm) {
  return (
    <div>
      <AppLogo />
      <p>{display(app.filters.upper(vm.$version))}</p>
    </div>
  )
})
