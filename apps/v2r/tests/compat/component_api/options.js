export function mergesMixinsWithCustomStrategies(Vue, log) {
  Vue.config.optionMergeStrategies.tags = (base = [], own = []) => [...base, ...own]
  const shared = { tags: ['shared'], created: () => log('shared') }
  const vm = new Vue({
    extends: { mixins: [shared], data: () => ({ user: { name: 'Ada', age: 36 }, page: 1 }), methods: { get: () => 1 } },
    mixins: [shared, Vue.extend({ created: () => log('constructor'), methods: { get: () => 2 } })],
    tags: ['own'],
    data: () => ({ user: { name: 'Grace' } }),
    created: () => log('own'),
  })
  log(vm.$options.tags, vm.$data, vm.get())
}

export function appliesLateMixinsToSubclasses(Vue, log) {
  const Base = Vue.extend({ created: () => log('base') })
  const Derived = Base.extend({ name: 'derived', created: () => log('derived') })
  Derived.options.methods = { attached: () => 'attached' }
  Base.mixin({ created: () => log('late') })
  const vm = new Derived()
  log(vm.attached(), vm instanceof Base, Derived.options.components.derived === Derived, vm.$options._base === Vue)
}

export async function resolvesProps(Vue, log) {
  const Child = {
    props: {
      isOpen: Boolean,
      label: [String, Boolean],
      items: { default: () => [1] },
      count: Number,
      format: { type: [Function, Object], default: (value) => value.toFixed(1) },
    },
    watch: { items: () => log('items changed') },
    render(h) {
      log(this.$props, this.$attrs, this.format(this.count))
      return h('p')
    },
  }
  const template = '<child is-open label :count="count" title="extra" />'
  const vm = new Vue({ components: { Child }, data: { count: 1 }, template }).$mount()
  vm.count++
  await Vue.nextTick()
}

export function injectsProvidedValues(Vue, log) {
  const key = Symbol('theme')
  const root = new Vue({ mixins: [{ provide: { size: 'small' } }], provide: () => ({ [key]: Vue.ref('dark') }) })
  const inject = { size: 'size', theme: key, missing: { default: () => 'fallback' } }
  const vm = new Vue({ parent: new Vue({ parent: root }), inject })
  log(vm.size, vm.theme, vm.missing, vm._provided.size)
}
