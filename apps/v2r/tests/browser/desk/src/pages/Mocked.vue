<template>
  <p>Rate: {{ rate }}</p>
</template>

<script>
// As mock libraries do it: a class of their own in the place of XMLHttpRequest.
window.XMLHttpRequest = class {
  open() {}
  setRequestHeader() {}
  send(body) {
    if (body !== 'EUR') throw new Error('A mock is given the body even of a GET.')
    setTimeout(() => Object.assign(this, { readyState: 4, status: 200, responseText: `${performance.timeOrigin}` }), 50)
  }
}

export default {
  data: () => ({ rate: '' }),
  created() {
    const request = new XMLHttpRequest()
    request.onload = () => (this.rate = request.responseText)
    request.open('GET', '/rate')
    request.send('EUR')
  }
}
</script>
