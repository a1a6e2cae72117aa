<template>
  <div>
    <template v-for="term in terms">
      <dt :key="term + '-name'">{{ term }}</dt>
      <dd :key="term + '-length'">{{ term.length }}</dd>
    </template>
  </div>
</template>

<script>
export default {
  data: () => ({ terms: ['tree'] })
}
</script>
