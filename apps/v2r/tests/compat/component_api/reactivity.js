export async function settlesComputedThatWritesState(Vue, log) {
  const vm = new Vue({
    data: { rows: [3, 1, 2], evaluationCount: 0 },
    computed: {
      visibleRows: (self) => self.rows,
      sortedRows() {
        this.evaluationCount++
        return this.visibleRows.sort()
      },
    },
    template: '<p>{{ sortedRows.join() }}</p>',
  }).$mount()
  for (const row of [0, 9]) {
    vm.rows.push(row)
    await Vue.nextTick()
    log(vm.$el.textContent, vm.evaluationCount)
  }
}

export async function evaluatesComputedOnlyWhenRead(Vue, log) {
  const vm = new Vue({
    data: { user: { name: 'Ada' } },
    computed: { name: (self) => self.user.name },
    template: '<p>{{ user ? name : "nobody" }}</p>',
  }).$mount()
  vm.user = null
  await Vue.nextTick()
  log(vm.$el.textContent, vm._computedWatchers.name.dirty, vm._computedWatchers.name.value)
}

export async function exposesObserversAndWatchers(Vue, log) {
  const vm = new Vue({ data: { form: { tags: [] } }, watch: { 'form.tags': (tags) => log('tags', tags) } })
  vm.form.tags[0] = 'unobserved write'
  vm.form.tags.__ob__.dep.notify()
  await Vue.nextTick()
  // Vue 2.7 moved the list that 2.6 has in `_watchers`.
  for (const watcher of vm._watchers ?? vm._scope.effects) watcher.teardown()
  vm.form.tags.push('after teardown')
  await Vue.nextTick()
  log(Object.keys(vm.form), vm.form.__ob__.value === vm.form)
}

export async function runsSetup(Vue, log) {
  const { computed, effectScope, getCurrentInstance, h, onMounted, onUnmounted, ref, watch, watchEffect } = Vue
  const count = ref(1)
  const vm = new Vue({
    setup() {
      const double = computed(() => count.value * 2)
      watchEffect(() => log('effect', count.value))
      effectScope(true).run(() => watch(count, (value) => log('detached', value)))
      onMounted(() => log('mounted', getCurrentInstance().proxy.$el.outerHTML))
      onUnmounted(() => log('unmounted'))
      return () => h('p', double.value)
    },
  }).$mount()
  count.value++
  await Vue.nextTick()
  log(vm.$el.outerHTML)
  vm.$destroy()
  count.value++
  await Vue.nextTick()
}

// Chart.js resolves its options through such proxies, and breaks if accessors are defined on them.
export async function leavesProxyOfObservedObjectUnchanged(Vue, log) {
  const options = Vue.observable({ color: 'red' })
  const proxy = new Proxy(options, {
    defineProperty(target, key, descriptor) {
      log('defined', key)
      return Reflect.defineProperty(target, key, descriptor)
    },
  })
  const vm = new Vue({ data: { proxy, derived: Object.assign(Object.create(options), { size: 1 }) } })
  vm.$watch('derived.size', (size) => log('size', size))
  vm.derived.size = 2
  await Vue.nextTick()
}
