<template>
  <p>Café</p>
</template>
