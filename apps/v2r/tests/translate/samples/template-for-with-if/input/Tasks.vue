<template>
  <div>
    <p v-for="task in tasks" v-if="!task.done" :key="task.id">{{ task.id }}</p>
  </div>
</template>

<script>
export default {
  data: () => ({ tasks: [{ id: 1, done: false }] })
}
</script>
