<template>
  <div class="order">
    <b-field label="Customer">
      <b-input ref="customer" v-model="customer" placeholder="Name" />
    </b-field>
    <b-checkbox v-model="isGift">Gift wrap</b-checkbox>
    <star-rating v-model="rating" :star-size="20" read-only />
    <p>{{ customer || 'Nobody' }} orders {{ isGift ? 'a gift' : 'a plant' }}.</p>
    <b-button class="send" @click="send">Send</b-button>
  </div>
</template>

<script>
import StarRating from 'vue-star-rating'

export default {
  components: { StarRating },
  data: () => ({ customer: '', isGift: false, rating: 3 }),
  methods: {
    send() {
      this.$buefy.toast.open(`Sent to ${this.customer}`)
      this.$refs.customer.focus()
    }
  }
}
</script>

<style scoped>
.send {
  margin-top: 12px;
}
</style>
