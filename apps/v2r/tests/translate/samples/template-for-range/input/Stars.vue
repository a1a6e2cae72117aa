<template>
  <div>
    <i v-for="star in 5" :key="star">{{ star }}</i>
  </div>
</template>
