<template>
  <section class="box" title="own" :style="{ color: 'red', margin: '1px' }"><slot /></section>
</template>
