// Turns an SVG file into a module that adds it to the page as a <symbol>.
const { basename } = require('node:path')

function addSymbol(id, markup) {
  const namespace = 'http://www.w3.org/2000/svg'
  let sheet = document.getElementById('svg-sprites')
  if (!sheet) {
    sheet = document.body.appendChild(document.createElementNS(namespace, 'svg'))
    sheet.id = 'svg-sprites'
    sheet.style.cssText = 'position: absolute; width: 0; height: 0'
  }
  const template = document.createElement('template')
  template.innerHTML = markup
  const image = template.content.querySelector('svg')
  const getSize = (name) => parseFloat(image.getAttribute(name))
  const symbol = sheet.appendChild(document.createElementNS(namespace, 'symbol'))
  symbol.id = id
  symbol.setAttribute('viewBox', image.getAttribute('viewBox') ?? `0 0 ${getSize('width')} ${getSize('height')}`)
  for (const name of ['fill', 'stroke'])
    if (image.hasAttribute(name)) symbol.setAttribute(name, image.getAttribute(name))
  symbol.append(...image.childNodes)
  return { id, viewBox: symbol.getAttribute('viewBox') }
}

module.exports = function spriteLoader(markup) {
  const id = this.getOptions().symbolId.replace('[name]', basename(this.resourcePath, '.svg'))
  return `export default (${addSymbol})(${JSON.stringify(id)}, ${JSON.stringify(markup)})`
}
