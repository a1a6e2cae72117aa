<template>
  <div>
    <a title="Fixed" v-bind="attributes">Link</a>
  </div>
</template>

<script>
export default {
  data: () => ({ attributes: { href: '/help', target: '_blank' } })
}
</script>
