<template lang="pug">
.page
  button.add(@click="items.push(items.length)") add
  ul
    li(v-for="item in items" :key="item" :class="{ odd: item % 2 }") {{ item | twice }}
</template>
<script>
export default { filters: { twice: value => value * 2 }, data: () => ({ items: [0] }) }
</script>
