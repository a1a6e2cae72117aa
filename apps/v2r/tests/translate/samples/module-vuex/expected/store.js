import Vuex from './runtime/store'

export default new Vuex.Store({
  state: { count: 0 },
  mutations: { increment: (state) => state.count++ },
})
