<template>
  <div>
    <input v-model="agreed" type="checkbox" />
    <input v-model="toppings" type="checkbox" value="olives" />
  </div>
</template>

<script>
export default {
  data: () => ({ agreed: false, toppings: ['cheese'] })
}
</script>
