<template>
  <div>
    <p style="margin-top: 4px; --gap: 2px">Static</p>
    <p style="color: red" :style="{ width: percent + '%' }">Bound</p>
  </div>
</template>

<script>
export default {
  props: { percent: { type: Number, default: 0 } }
}
</script>
