<template>
  <transition name="fade" v-on="$listeners"><slot /></transition>
</template>
