<template>
  <div>
    <a class="tab" :class="{ active, 'is-idle': !active }">One</a>
    <a :class="[size, { active }]">Two</a>
  </div>
</template>

<script>
export default {
  props: { active: Boolean, size: { type: String, default: 'small' } }
}
</script>
