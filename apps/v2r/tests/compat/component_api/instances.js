const HOOKS = ['created', 'beforeMount', 'mounted', 'beforeUpdate', 'updated', 'beforeDestroy', 'destroyed']

export async function ordersHooksAndWatchers(Vue, log) {
  const logHooks = (name) => Object.fromEntries(HOOKS.map((hook) => [hook, () => log(name, hook)]))
  const Child = {
    ...logHooks('child'),
    props: ['n'],
    watch: { n: () => log('child watch') },
    template: '<b>{{ n }}</b>',
  }
  const vm = new Vue({
    ...logHooks('parent'),
    components: { Child },
    data: { n: 0 },
    watch: { n: () => log('parent watch') },
    template: '<p><child :n="n" /></p>',
  }).$mount()
  vm.n++
  await Vue.nextTick()
  vm.$destroy()
}

export async function rendersChildrenThatRegisterWithTheirParent(Vue, log) {
  const Pane = {
    props: ['title'],
    created() {
      this.$parent.titles.push(this.title)
    },
    template: '<p />',
  }
  const template = '<div>{{ titles.join() }}<pane title="a" /><pane title="b" /></div>'
  const vm = new Vue({ components: { Pane }, data: { titles: [] }, template }).$mount()
  await Vue.nextTick()
  log(vm.$el.outerHTML)
}

export async function emitsToCurrentListeners(Vue, log) {
  const Field = { model: { prop: 'text', event: 'edit' }, props: ['text'], template: '<i>{{ text }}</i>' }
  const vm = new Vue({
    components: { Field },
    data: { text: 'a', event: 'open' },
    methods: { log },
    template: '<field ref="field" v-model.trim="text" @edit.once="log(`once`)" @[event]="log(event)" />',
  }).$mount()
  for (const text of [' b ', 'c']) {
    vm.$refs.field.$emit('edit', text).$emit('open').$emit('close')
    vm.event = 'close'
    await Vue.nextTick()
    log(vm.$el.outerHTML)
  }
}

export async function propagatesErrors(Vue, log) {
  const Child = {
    created: () => Promise.reject(new Error('rejected')),
    render() {
      throw new Error('thrown')
    },
  }
  const errorCaptured = (error, _, phase) => log('captured', error.message, phase) ?? error.message !== 'thrown'
  log(new Vue({ errorCaptured, render: (h) => h('p', [h(Child)]) }).$mount().$el.outerHTML)
  await Vue.nextTick()
}

export function keepsItsElementWhenMountedTwice(Vue, log) {
  const vm = new Vue({ el: document.createElement('div'), template: '<p>once</p>' })
  log(vm.$el === vm.$mount().$el, vm.$el.outerHTML)
}
