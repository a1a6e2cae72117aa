<template>
  <div>
    <acme-button ripple />
  </div>
</template>
