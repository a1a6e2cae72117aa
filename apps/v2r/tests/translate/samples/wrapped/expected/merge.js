export default (first, second) => ({ ...first, ...second })
