import Vue from 'vue'
import VueRouter from 'vue-router'
import Banner from './pages/Banner.vue'
import Note from './pages/Note.vue'

Vue.use(VueRouter)

function guardEdit(to, from, next) {
  next(to.params.id === 'locked' ? '/add' : undefined)
}

const router = new VueRouter({
  routes: [
    { path: '/add', alias: '/new', component: () => import('./pages/Form.vue') },
    { path: '/edit/:id', alias: '/change/:id', beforeEnter: guardEdit, component: () => import('./pages/Form.vue') },
    { path: '/note', component: Note },
    { path: '/draft/', component: Note },
    { path: '/banner', component: Banner },
    { path: '/summary', component: () => import('./pages/Summary.vue') },
    {
      path: '/users',
      name: 'users',
      component: () => import('./pages/Users.vue'),
      children: [
        { path: 'posts', component: () => import('./pages/Posts.vue') },
        { path: 'form', component: () => import('./pages/Form.vue') }
      ]
    }
  ]
})
router.addRoutes([{ path: '/late', component: () => import('./pages/Form.vue') }])
router.addRoute('users', { path: 'card', component: () => import('./pages/Card.vue') })

export default router
