<template>
  <svg viewBox="0 0 8 8"><circle r="4" stroke-width="2" /><use xlink:href="#dot" /></svg>
</template>
