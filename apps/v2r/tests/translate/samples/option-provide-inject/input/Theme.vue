<template>
  <div>
    <slot />
  </div>
</template>

<script>
export default {
  provide: () => ({ color: 'teal' })
}
</script>
