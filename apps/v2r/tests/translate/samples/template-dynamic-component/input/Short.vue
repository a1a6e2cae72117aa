<template>
  <p>Short</p>
</template>
