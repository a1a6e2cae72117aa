export function debounce(action, wait) {
  let timer
  return function () {
    clearTimeout(timer)
    timer = setTimeout(() => action.call(this), wait)
  }
}
