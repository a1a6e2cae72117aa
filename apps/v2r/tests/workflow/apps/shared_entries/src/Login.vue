<template>
  <p>Login</p>
</template>
