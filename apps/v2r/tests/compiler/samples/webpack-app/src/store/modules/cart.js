export default { name: 'cart' }
