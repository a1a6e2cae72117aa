<template>
  <div>
    <keep-alive><Editor v-if="editing" /></keep-alive>
  </div>
</template>

<script>
import Editor from './Editor.vue'

export default {
  components: { Editor },
  props: { editing: Boolean }
}
</script>
