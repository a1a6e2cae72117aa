<template>
  <p>Long</p>
</template>
