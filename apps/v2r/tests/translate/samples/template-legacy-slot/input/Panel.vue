<template>
  <section><slot name="title" /><slot name="footer" :year="2020" /></section>
</template>
