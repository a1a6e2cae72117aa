export default { name: 'user' }
