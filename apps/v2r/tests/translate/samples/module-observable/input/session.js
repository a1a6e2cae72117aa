import Vue from 'vue'

export const session = Vue.observable({ user: '' })

export function signIn(user) {
  Vue.set(session, 'user', user)
}
