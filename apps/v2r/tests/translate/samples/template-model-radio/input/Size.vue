<template>
  <div>
    <input v-model="size" type="radio" value="small" />
    <input v-model="size" type="radio" value="large" />
  </div>
</template>

<script>
export default {
  data: () => ({ size: 'small' })
}
</script>
