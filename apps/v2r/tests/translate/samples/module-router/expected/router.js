import Router from './runtime/router'
import User from './User'

export default new Router({ routes: [{ path: '/users/:id', component: User }] })
