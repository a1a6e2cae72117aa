<template functional>
  <b>{{ props.text }}</b>
</template>
