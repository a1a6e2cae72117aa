<template>
  <div>
    <input v-model="$v.name.$model" type="text" />
    <p>{{ $v.name.$dirty }} {{ $v.name.minLength }}</p>
    <button @click="count++">Add {{ count }} {{ doubled }}</button>
    <portal to="footer" :disabled="count % 3 === 2"><counter /><b>{{ name }}</b></portal>
    <footer><portal-target name="footer" /></footer>
  </div>
</template>

<script>
import { validationMixin } from 'vuelidate'
import { minLength } from 'vuelidate/lib/validators'
import Counter from '../Counter.vue'

export default {
  components: { Counter },
  mixins: [validationMixin],
  data: () => ({ name: '', count: 0 }),
  validations: { name: { minLength: minLength(2) } },
  metaInfo() {
    return { bodyAttrs: { title: `Cart ${this.count}` } }
  },
  asyncComputed: {
    async doubled() {
      return this.count * 2
    },
  },
}
</script>
