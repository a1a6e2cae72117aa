/** The browser's own implementations, captured before this script or the app replaces them. */
export const native = {
  setTimeout: setTimeout.bind(window),
  clearTimeout: clearTimeout.bind(window),
  requestAnimationFrame: requestAnimationFrame.bind(window),
  fetch: fetch.bind(window),
  pushState: history.pushState.bind(history),
  MessageChannel,
  Date,
  XMLHttpRequest,
  // Legacy scripts overwrite these two globals with functions of their own.
  Element: window.Element,
  Node: window.Node,
}
