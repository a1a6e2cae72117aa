<template>
  <v-app>
    <button id="mount" @click="mountTable">Mount</button>
    <button id="update" @click="rows.forEach(row => row.stock++)">Update</button>
    <button id="reverse" @click="rows.reverse()">Reverse</button>
    <button id="unmount" @click="rows = null">Unmount</button>
    <div hidden>
      <v-data-table v-if="rows" :headers="headers" :items="rows" disable-pagination show-select :mobile-breakpoint="0">
        <template #item.name="{ item }"><b>{{ item.name }}</b></template>
        <template #item.stock="{ item }"><v-chip :color="item.stock % 2 ? 'red' : 'green'">{{ item.stock }}</v-chip></template>
        <template #item.action="{ item }"><v-btn small @click="item.stock++">Add</v-btn></template>
      </v-data-table>
    </div>
  </v-app>
</template>

<script>
export default {
  data: () => ({ rows: null, headers: ['id', 'name', 'price', 'stock', 'action'].map(value => ({ text: value, value })) }),
  methods: {
    mountTable() {
      this.rows = Array.from({ length: 500 }, (_, id) => ({ id, name: `Item ${id}`, price: id * 3, stock: id }))
    },
  },
}
</script>
