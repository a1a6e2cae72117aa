<template>
  <div>
    <acme-chart title="Sales" />
  </div>
</template>
