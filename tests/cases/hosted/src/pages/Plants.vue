<template>
  <div>
    <b-table :data="plants" :selected.sync="selected" striped>
      <b-table-column v-slot="{ row }" field="name" label="Name" sortable>{{ row.name }}</b-table-column>
      <b-table-column v-slot="{ row }" label="Stock"><stock-tag :count="row.stock" /></b-table-column>
    </b-table>
    <p>Selected: {{ selected ? selected.name : 'none' }}</p>
    <b-button type="is-primary" @click="isOpen = true">Restock</b-button>
    <b-modal v-model="isOpen" :can-cancel="false">
      <div class="box">
        <b-button @click="restock">Add five of each</b-button>
      </div>
    </b-modal>
  </div>
</template>

<script>
import StockTag from '../components/StockTag.vue'

export default {
  components: { StockTag },
  data: () => ({
    plants: [
      { name: 'Thyme', stock: 8 },
      { name: 'Basil', stock: 2 }
    ],
    selected: null,
    isOpen: false
  }),
  methods: {
    restock() {
      for (const plant of this.plants) plant.stock += 5
      this.isOpen = false
    }
  }
}
</script>
