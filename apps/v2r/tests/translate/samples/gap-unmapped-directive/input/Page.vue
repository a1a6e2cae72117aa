<template>
  <div>
    <p v-tooltip="'Help'">Text</p>
  </div>
</template>
