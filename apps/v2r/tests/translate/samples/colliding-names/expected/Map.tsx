import { classNames, display, each as renderEach } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'
import { unset } from './runtime/reactive'

interface MapViewProps {
  children?: Untyped[]
  className?: string
  props?: Record<string, Untyped>
  default?: string
  onDelete?: Listener
}

class MapViewModel extends Model<MapViewProps> {
  static options = { name: 'Map' }
  static props = { children: undefined, className: undefined, props: undefined, default: undefined }
  static methods = {
    render: function (this: Untyped, item: Untyped) {
      this.$data.data.push(item)
    },
  }
  static getters = {
    watch: {
      get: function (this: Untyped) {
        return this.$data.data.length
      },
    },
  }

  declare seen: Untyped

  data() {
    return { created: 'never', data: [], refs: 0, seen: null }
  }

  created() {
    this.$data.created = 'now'
  }

  delete(key: Untyped) {
    unset(this.props.children, key)
  }
}

export default observer(MapViewModel, function MapView(vm2) {
  return (
    <ul className={classNames(vm2.props.className)}>
      {renderEach(vm2.props.children, (each, key) => (
        <li
          key={key}
          onClick={() => {
            ;(vm2 as Untyped).render(each)
            vm2.$emit('delete', key)
          }}
        >
          {' '}
          {display(each.name)} {display(vm2.props.props.label)} {display(vm2.props.default)} {vm2.$data.created}{' '}
          {vm2.$data.data.length} {vm2.$data.refs}{' '}
        </li>
      ))}
      {renderEach([1, 2], (vm) => (
        <li key={vm} onClick={(event: Untyped) => (vm2.seen = new Map<Untyped, Untyped>([[vm, event.type]]))}>
          {display(vm)} {display((vm2 as Untyped).watch)}
        </li>
      ))}
    </ul>
  )
})
