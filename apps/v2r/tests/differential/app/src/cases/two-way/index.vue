<template>
  <div>
    <Toggle v-model="form.on" value="own" @flip="note(form.on)" />
    <component :is="'Toggle'" v-model="flags[0]" />
    <Words v-model.number="form.size" :page-size.sync="size" @input="note(typeof form.size)" />
    <Words v-model.trim="form.unknown" v-bind.sync="settings" />
    <Through v-model="form.deep" :page-size.sync="size" />
    {{ form }} {{ flags }} {{ settings }}
  </div>
</template>
<script>
import Words from './Text.vue'
import Through from './Through.vue'
import Toggle from './Toggle.vue'
export default {
  components: { Through, Toggle, Words },
  data: () => ({ form: { on: false, size: 1, deep: '' }, flags: [true], size: 10, settings: { pageSize: 1, tone: 'light' } }),
  methods: { note: value => console.log(value) },
}
</script>
