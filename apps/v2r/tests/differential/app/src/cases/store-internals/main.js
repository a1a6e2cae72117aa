import Vue from 'vue'
import Vuex from 'vuex'
import App from './App.vue'

Vue.use(Vuex)
Vue.prototype.$announce = text => console.log('announce', text)
const store = new Vuex.Store({
  state: { flags: {} },
  getters: { unread: (state, getters) => getters['inbox/unread'] },
  mutations: {
    flag(state) {
      this._vm.$set(state.flags, 'isCommitting', this._committing)
    },
  },
  actions: {
    announce({ commit }) {
      this._vm.$announce(Object.keys(this._vm.$data.$$state))
      commit('flag')
    },
  },
  modules: { fixed: { namespaced: true, state: { step: 1 }, getters: { step: state => state.step } } },
})
new Vue({ store, render: h => h(App) }).$mount('#app')
