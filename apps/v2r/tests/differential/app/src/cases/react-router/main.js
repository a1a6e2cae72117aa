import Vue from 'vue'
import Router from 'vue-router'
import Item from './Item.vue'

Vue.use(Router)
const router = new Router({ routes: [{ path: '/', redirect: '/item/1' }, { path: '/item/:id(\\d+)', component: Item }, { path: '/locked' }] })
router.beforeEach((to, from, next) => {
  console.log('guard', to.fullPath)
  next(to.path === '/locked' ? '/item/0' : undefined)
})
new Vue({ router, template: '<main><router-view /></main>' }).$mount('#app')
