<template>
  <div>
    <router-link to="/users/1">First</router-link>
    <button @click="$router.push('/')">{{ $route.params.id }}</button>
    <router-view />
  </div>
</template>
