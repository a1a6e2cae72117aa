<template>
  <div>
    <p>{{ flags }} {{ unread }}</p>
    <button @click="inspect">inspect</button>
    <button @click="register">register</button>
    <button @click="inspect">inspect</button>
    <button @click="$store.dispatch('announce')">announce</button>
    <button @click="replaceModule">replace</button>
    <button @click="inspect">inspect</button>
    <button @click="update">update</button>
    <button @click="inspect">inspect</button>
    <button @click="$store.unregisterModule('inbox')">unregister</button>
  </div>
</template>
<script>
const createInbox = count => ({
  namespaced: true,
  state: () => ({ count }),
  getters: { unread: state => state.count },
  mutations: { receive: state => state.count++ },
  actions: { fetch: ({ commit }) => commit('receive') },
  modules: { drafts: { state: { items: [] } } },
})
export default {
  computed: {
    flags() {
      return this.$store.state.flags
    },
    unread() {
      return this.$store.state.inbox ? this.$store.getters['inbox/unread'] : 'none'
    },
  },
  methods: {
    inspect() {
      const store = this.$store
      const tables = [store._modules.root._children, store._modulesNamespaceMap, store._mutations, store._actions]
      console.log(tables.map(Object.keys), Object.keys(store._wrappedGetters), store._committing)
      console.log(store.getters.unread, store.getters['fixed/step'], store.hasModule(['inbox', 'drafts']))
      const inbox = store._modulesNamespaceMap['inbox/']
      if (inbox) console.log(inbox.context.state, inbox.runtime, store._modules.getNamespace(['inbox', 'drafts']))
    },
    register() {
      if (!this.$store._modules.get(['inbox'])) this.$store.registerModule('inbox', createInbox(3))
    },
    replaceModule() {
      this.$store.unregisterModule('inbox')
      this.$store.registerModule('inbox', createInbox(10))
      this.$store.dispatch('inbox/fetch')
    },
    update() {
      this.$store.hotUpdate({ modules: { fixed: { namespaced: true, getters: { step: state => state.step * 5 } } } })
    },
  },
}
</script>
