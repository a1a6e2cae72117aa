import Vue from 'vue'
import cases from './cases.js'

// A case is a component, or a `main` module that starts an app of its own.
window.start = async name => {
  const { default: Case } = await cases[name]()
  if (Case) new Vue({ render: h => h(Case) }).$mount('#app')
}
