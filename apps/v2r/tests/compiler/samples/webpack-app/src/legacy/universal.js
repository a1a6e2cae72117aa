(function (factory) {
  if (typeof module === 'object' && module.exports) module.exports = factory()
  else window.universal = factory()
})(function () {
  return { add: function (a, b) { return a + b } }
})
