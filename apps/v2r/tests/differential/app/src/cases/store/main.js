import Vue from 'vue'
import Vuex from 'vuex'
import App from './App.vue'

Vue.use(Vuex)
const cart = {
  namespaced: true,
  state: () => ({ items: [] }),
  getters: { total: (state, getters, root) => state.items.length + root.count, has: state => item => state.items.includes(item) },
  mutations: { put: (state, { item }) => state.items.push(item) },
  actions: {
    async order({ commit, dispatch, getters, rootGetters }, item) {
      commit('put', { item })
      commit('add', 1, { root: true })
      await dispatch('notes/write', 'ordered')
      return [getters.total, getters['notes/text'], rootGetters.odd]
    },
    everyone: { root: true, handler: ({ state }) => state.items.length },
  },
  modules: {
    notes: {
      namespaced: true,
      state: { text: '' },
      getters: { text: state => state.text },
      mutations: { write: (state, text) => (state.text += text) },
      actions: { write: ({ commit }, text) => commit('write', text) },
    },
  },
}
const logger = store => {
  store.subscribe(({ type, payload }, state) => console.log(type, payload, state.count))
  store.subscribeAction(Object.fromEntries(['before', 'after', 'error'].map(when => [when, ({ type }) => console.log(when, type)])))
  store.watch((state, getters) => getters.odd, odd => console.log('odd', odd))
}
const store = new Vuex.Store({
  state: { count: 0 },
  getters: { odd: state => state.count % 2 === 1 },
  mutations: { add: (state, amount) => (state.count += amount) },
  actions: { fail: () => Promise.reject(new Error('refused')), everyone: () => 'root' },
  modules: { cart, audit: { state: { adds: 0 }, mutations: { add: state => state.adds++ } } },
  plugins: [logger],
})
new Vue({ store, render: h => h(App) }).$mount('#app')
