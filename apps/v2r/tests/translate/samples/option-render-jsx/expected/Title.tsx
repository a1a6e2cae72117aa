import { h, renderFunction } from './runtime/h'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

interface TitleProps {
  text?: string
  onPick?: Listener
}

class TitleModel extends Model<TitleProps> {
  static props = { text: undefined }

  render() {
    return h('h1', { class: 'title', on: { click: () => this.emit('pick') } }, [this.props.text])
  }
}

export default observer(TitleModel, renderFunction)
