<template>
  <section>
    {{ $route.params.id }} {{ $route.path }} {{ $route.query.tab }}
    <router-link to="/item/2?tab=b" active-class="" exact-active-class="" :aria-current-value="null">next</router-link>
    <router-link to="/locked" active-class="" exact-active-class="">locked</router-link>
    <button @click="$router.replace('/item/3', () => {})">replace</button>
  </section>
</template>
