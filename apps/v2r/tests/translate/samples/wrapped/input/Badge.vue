<template><b :class="{ dark }">{{ label }}</b></template>

<script>
import Themed from "./themed"

export default new Themed({ props: ["label"] })
</script>
