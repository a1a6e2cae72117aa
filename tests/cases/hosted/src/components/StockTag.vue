<template>
  <b-tag :type="count > 5 ? 'is-success' : 'is-warning'" rounded>{{ count }} left</b-tag>
</template>

<script>
export default {
  props: { count: Number }
}
</script>
