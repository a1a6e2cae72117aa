import { library } from '@fortawesome/fontawesome-svg-core'
import { FontAwesomeIcon } from '@fortawesome/vue-fontawesome'
import 'codemirror/lib/codemirror.css'
import Vue from 'vue'
import VueCodemirror from 'vue-codemirror'
import Charts from './Charts.vue'
import Editor from './Editor.vue'
import Icons from './Icons.vue'
import Plots from './Plots.vue'

const createIcon = (iconName, path) => ({ prefix: 'fas', iconName, icon: [16, 16, [], 'e000', path] })
library.add(createIcon('wedge', 'M0 0H16L0 12z'), createIcon('square', 'M0 0H16V16H0z'))
Vue.component('font-awesome-icon', FontAwesomeIcon)
Vue.component('fa-icon', FontAwesomeIcon)
Vue.use(VueCodemirror, { options: { lineNumbers: true, cursorBlinkRate: 0, scrollbarStyle: 'null' }, events: ['keydown'] })

const pages = { charts: Charts, editor: Editor, icons: Icons, plots: Plots }
new Vue({ render: h => h(pages[location.hash.slice(1)]) }).$mount('#app')
