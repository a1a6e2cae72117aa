import { Dynamic, lazyComponent } from './runtime/Dynamic'
import { each } from './runtime/markup'
import { Model } from './runtime/model'
import { type Component, observer } from './runtime/observer'
import { asProps } from './runtime/props'
import { debounce } from './timing.js'

const LazyIcon = lazyComponent(() => import('./Icon'))

interface TreeProps {
  node?: Record<string, Untyped>
}

class TreeModel extends Model<TreeProps> {
  static options = { name: 'tree' }
  static props = { node: undefined }
  static components = { LazyIcon }

  search = this.$method(
    debounce(function (this: Untyped) {
      this.log(this.node.id)
    }, 200),
  )
  declare first: Untyped
  declare count: number
  declare icon: string
  declare node: Untyped
  declare timer: Untyped

  data() {
    const first = this.props.node.id
    return {
      first, // Never changes.
      count: 0,
      icon: 'lazy-icon',
    }
  }

  get total() {
    return this.$store.getters['files/total']
  }

  get owner() {
    const state = this.$store.state
    return state.user.name
  }

  watch() {
    // Either may come first.
    this.$watch(() => this.props.node?.id, this.reset)
    this.$watch(
      () => this.props.node?.id,
      (id: Untyped, before: Untyped) => {
        this.log(id)
      },
    )
  }

  reset() {
    const { node, count } = this
    const self = this
    setTimeout(function () {
      self.count = self.node === node ? count : 0
    })
  }

  log(id: Untyped, detail?: Untyped) {
    this.timer = (this as Untyped)[`on${id}`]
  }
}

const Tree: Component = observer(TreeModel, function TreeView(vm) {
  return (
    <li>
      <Dynamic
        is={vm.$component(vm.props.node.link ? 'a' : vm.icon)}
        {...asProps(vm.props.node.attrs)}
        onClick={(...args: Untyped[]) => {
          const [event] = args
          event.stopPropagation()
          event.preventDefault()
          return (vm.search as Listener)(...args)
        }}
      />
      {each(vm.props.node.children, (child) => (
        <Tree key={child.id} node={child} onHookMounted={() => vm.count++} />
      ))}
    </li>
  )
})

export default Tree
