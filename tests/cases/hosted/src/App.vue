<template>
  <main class="section">
    <nav class="buttons">
      <b-button tag="router-link" to="/">Plants</b-button>
      <b-button tag="router-link" to="/order">Order</b-button>
    </nav>
    <router-view />
  </main>
</template>
