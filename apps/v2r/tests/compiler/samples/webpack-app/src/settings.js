module.exports = {
  pageSize: 25
}
