import Vue from 'vue'
import Vuex from 'vuex'
import { Action, getModule, Module, Mutation, MutationAction, VuexModule } from 'vuex-module-decorators'

Vue.use(Vuex)
export const store = new Vuex.Store({})

@Module({ dynamic: true, store, name: 'tally', namespaced: true })
class Tally extends VuexModule {
  count = 0
  names: string[] = []

  get double() {
    return this.count * 2
  }

  @Mutation
  add(amount: number) {
    this.count += amount
  }

  @Action({ commit: 'add' })
  async addTwice(amount: number) {
    this.add(amount)
    return this.double
  }

  @MutationAction
  async rename(name: string) {
    return { names: [name] }
  }
}

export const tally = getModule(Tally)
