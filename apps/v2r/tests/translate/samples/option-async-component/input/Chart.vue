<template>
  <canvas></canvas>
</template>
