<template>
  <div>
    <router-link v-for="path in ['/a', '/b/inner', '/c', '/hop', '/b/other', '/c?last']" :key="path" :to="path">{{ path }}</router-link>
    <button @click="kept = kept.length ? [] : ['Kept']">keep</button>
    <transition name="page" mode="out-in">
      <keep-alive :include="kept"><router-view :key="$route.path" /></keep-alive>
    </transition>
  </div>
</template>
<script>
export default { data: () => ({ kept: ['Kept'] }) }
</script>
<style>
.page-enter-active,
.page-leave-active {
  transition: opacity 60s;
}
</style>
