<template>
  <p>Text</p>
</template>

<analytics>home</analytics>
