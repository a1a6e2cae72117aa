import { mergeData, renderFunction } from './runtime/h'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'
import { RouterLink } from './runtime/router'

interface HeadingProps {
  level?: number
  onPick?: Listener
}

class HeadingModel extends Model<HeadingProps> {
  static props = { level: 1 }

  text = ''

  anchor(h: Untyped) {
    return h(RouterLink, { props: { to: '/' } }, 'Home')
  }

  render(h: Untyped) {
    const Tag = `h${this.props.level}`
    return h(Tag, mergeData({ class: 'heading', on: { click: () => this.emit('pick') } }, { attrs: this.$attrs }), [
      'Part & parcel ',
      this.$slots.default,
      h(
        'input',
        mergeData(
          {},
          {
            domProps: { value: this.text },
            on: {
              input: (event: Untyped) => {
                this.text = event.target.value
              },
            },
          },
          { directives: [{ name: 'show', value: this.props.level > 1, arg: null, modifiers: {} }] },
        ),
      ),
      this.anchor(h),
    ])
  }
}

export default observer(HeadingModel, renderFunction)
