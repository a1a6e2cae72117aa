<template>
  <div>
    <p :title="amount | currency('EUR')">{{ amount | currency('USD') }}</p>
  </div>
</template>

<script>
export default {
  filters: { currency: (amount, code) => `${amount} ${code}` },
  props: { amount: Number }
}
</script>
