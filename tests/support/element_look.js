// The position and text styles of each visible text inside `selector`, relative to the element that it matches.
;(selector) => {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
  const blendColors = (colors) => {
    for (const color of ['white', ...colors]) {
      context.fillStyle = color
      context.fillRect(0, 0, 1, 1)
    }
    return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)]
  }
  const listBackgrounds = (element) =>
    element ? [...listBackgrounds(element.parentElement), getComputedStyle(element).backgroundColor] : []
  const findBox = (element) =>
    getComputedStyle(element).display === 'contents' ? findBox(element.parentElement) : element

  const measurements = {}
  for (const root of [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility())) {
    const origin = root.getBoundingClientRect()
    const rootName = root.matches('section') ? root.id : selector
    measurements[rootName] = { width: origin.width, height: origin.height }
    const addText = (text, element, { x, y, width, height }) => {
      if (!text || !width || !findBox(element).checkVisibility({ visibilityProperty: true, opacityProperty: true }))
        return
      const style = getComputedStyle(element)
      const isField = element.matches('input, textarea, .el-select__value')
      let key = `${rootName} "${text}"`
      while (key in measurements) key += "'"
      measurements[key] = {
        x: x - origin.x,
        y: y + height / 2 - origin.y,
        fontSize: style.fontSize,
        fontWeight: style.fontWeight,
        color: blendColors([style.color]),
        background: blendColors(listBackgrounds(element)),
        ...(isField ? { width, height } : { fontFamily: style.fontFamily }),
        ...(element.matches(':is(b, p, a[href]):not([class])') && {
          lineHeight: style.lineHeight,
          boxSizing: style.boxSizing,
          decoration: style.textDecorationLine,
        }),
      }
    }
    const walker = document.createTreeWalker(root)
    for (let node; (node = walker.nextNode());) {
      const parent = node.parentElement
      if (node.matches?.('input:not([type=radio], [type=checkbox]), textarea')) {
        const field = node.closest('.el-input__inner') ?? node
        addText(node.value, node, field.getBoundingClientRect())
      } else if (node.nodeType === Node.TEXT_NODE && !parent.closest('textarea, .ant-table-measure-row')) {
        // React renders one text node for each interpolation, and Vue one for the whole run.
        const range = new Range()
        range.selectNode(node)
        while (node.nextSibling?.nodeType === Node.TEXT_NODE) range.setEndAfter((node = walker.nextNode()))
        const field = parent.matches('.el-select__value') && parent.closest('.el-input__inner')
        addText(range.toString().trim(), parent, (field || range).getBoundingClientRect())
      }
    }
  }
  return measurements
}
