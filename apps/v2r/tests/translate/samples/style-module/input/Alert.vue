<template>
  <p :class="$style.alert">Alert</p>
</template>

<style module>
.alert {
  color: red;
}
</style>
