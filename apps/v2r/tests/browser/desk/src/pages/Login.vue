<template>
  <form @submit.prevent="signIn">
    <label>Name <input v-model="name" /></label>
    <label>Password <input v-model="password" type="password" name="password" /></label>
    <button>Sign in</button>
    <p v-if="refused">Refused</p>
  </form>
</template>

<script>
import { api } from '../api'

export default {
  data: () => ({ name: '', password: '', refused: false }),
  methods: {
    async signIn() {
      try {
        localStorage.setItem('user', JSON.stringify(await api('POST', '/login', this.$data)))
        this.$router.push('/orders')
      } catch {
        this.refused = true
      }
    }
  }
}
</script>
