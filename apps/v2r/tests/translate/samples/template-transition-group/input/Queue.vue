<template>
  <div>
    <transition-group name="slide" tag="ul">
      <li v-for="job in jobs" :key="job">{{ job }}</li>
    </transition-group>
  </div>
</template>

<script>
export default {
  data: () => ({ jobs: ['build'] })
}
</script>
