import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class LoggerModel extends Model {
  created() {
    console.log('created')
  }

  mounted() {
    console.log('mounted')
  }

  updated() {
    console.log('updated')
  }

  beforeDestroy() {
    console.log('beforeDestroy')
  }
}

export default observer(LoggerModel, function Logger() {
  return (
    <div>
      <p>Logger</p>
    </div>
  )
})
