<template>
  <div>
    <h1 v-text="title"></h1>
    <p v-html="body"></p>
  </div>
</template>

<script>
export default {
  props: { title: String, body: String }
}
</script>
