<template>
  <div>
    <app-logo />
    <p>{{ $version | upper }}</p>
  </div>
</template>
