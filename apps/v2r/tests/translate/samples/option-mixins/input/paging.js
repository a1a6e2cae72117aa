export default {
  data: () => ({ page: 1 }),
  methods: {
    nextPage() {
      this.page += 1
    }
  }
}
