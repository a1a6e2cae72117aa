import Vue from 'vue'
import Router from 'vue-router'
import User from './User.vue'

Vue.use(Router)

export default new Router({ routes: [{ path: '/users/:id', component: User }] })
