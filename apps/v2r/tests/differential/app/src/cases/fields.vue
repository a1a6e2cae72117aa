<template>
  <form @submit.prevent>
    <input v-model.number="form.size" /><input v-model.lazy="form.late" /><textarea v-model="form.notes" />
    <input v-model="form.added" /><input v-for="(_, index) in list" :key="index" v-model="list[index]" />
    <input v-model="form.ticked" type="checkbox" true-value="y" :false-value="0" />
    <input v-for="n in 2" :key="'c' + n" v-model="form.many" type="checkbox" :value="{ n }" />
    <input v-for="n in 2" :key="'r' + n" v-model="form.one" type="radio" :value="n" />
    <select v-model="form.pick"><option v-for="n in list.length + 1" :key="n" :value="{ n }">{{ n }}</option></select>
    <select v-model="form.picks" multiple><option>a</option><option>b</option></select>
    <input :value="form.size" /><input value="fixed" /><input type="checkbox" :checked="form.one === 1" />
    <input v-model="form.any" :type="kind" />
    <button @click="kind = kind === 'text' ? 'password' : 'text'">kind</button>
    <button @click="form = blank()">blank</button>
    <p>{{ form }} {{ list }}</p>
  </form>
</template>
<script>
const blank = () => ({ size: 1, late: '', notes: null, ticked: 'y', many: [{ n: 2 }], one: 2, pick: { n: 2 }, picks: ['b'], any: '' })
export default { data: () => ({ form: blank(), list: ['x'], kind: 'text' }), methods: { blank } }
</script>
