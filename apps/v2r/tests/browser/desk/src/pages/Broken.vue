<template>
  <p>Report</p>
</template>

<script>
export default {
  created() {
    this.report.print()
  }
}
</script>
