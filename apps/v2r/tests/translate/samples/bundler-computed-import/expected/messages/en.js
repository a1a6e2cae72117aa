export default { hello: 'Hello' }
