import { app } from './runtime/app'

export const session = app.observable({ user: '' })

export function signIn(user) {
  app.set(session, 'user', user)
}
