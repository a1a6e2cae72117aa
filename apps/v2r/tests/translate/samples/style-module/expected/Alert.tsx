import { classNames } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

import classes from './Alert.module.css'

class AlertModel extends Model {}

export default observer(AlertModel, function Alert() {
  return <p className={classNames(classes.alert)}>Alert</p>
})
