<template>
  <main>App</main>
</template>
