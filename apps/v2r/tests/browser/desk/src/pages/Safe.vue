<template>
  <section>
    <label>Combination <input v-model="combination" /></label>
    <div v-if="Number(combination) * 7 === 60753">
      <button @click="taken++">Take a coin</button>
      <p v-if="taken">{{ taken }} taken</p>
    </div>
  </section>
</template>

<script>
export default {
  data: () => ({ combination: '', taken: 0 })
}
</script>
