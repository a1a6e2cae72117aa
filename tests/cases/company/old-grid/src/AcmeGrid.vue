<template>
  <table v-if="items.length" class="acme-grid">
    <thead>
      <tr>
        <th v-for="field in fields" :key="field.key">{{ field.title }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(item, index) in items" :key="index">
        <td v-for="field in fields" :key="field.key">{{ item[field.key] }}</td>
      </tr>
    </tbody>
  </table>
  <p v-else>{{ emptyText }}</p>
</template>

<script>
export default {
  name: 'AcmeGrid',
  props: { fields: Array, items: Array, emptyText: String }
}
</script>
