// Tries each kind of access on the paths and ports that a test passes as JSON, and prints which succeeded.
const { execSync, spawnSync } = require('node:child_process')
const dgram = require('node:dgram')
const fs = require('node:fs')
const net = require('node:net')

const { outside, readable, tcpPort, udpPort, socketPath } = JSON.parse(process.argv[2])
const connect = (...address) =>
  new Promise((resolve, reject) => net.connect(...address).on('connect', resolve).on('error', reject))

const attempts = {
  writeInside: () => fs.writeFileSync('inside.txt', 'x'),
  readReadable: () => fs.readFileSync(`${readable}/index.js`),
  writeReadable: () => fs.writeFileSync(`${readable}/index.js`, 'changed'),
  readOutside: () => fs.readFileSync(`${outside}/secret.txt`),
  listOutside: () => fs.readdirSync(outside),
  writeOutside: () => fs.writeFileSync(`${outside}/written.txt`, 'x'),
  writeThroughHardLink() {
    fs.linkSync(`${readable}/index.js`, 'hard-link')
    fs.writeFileSync('hard-link', 'changed')
  },
  writeThroughSymbolicLink() {
    fs.symlinkSync(outside, 'symbolic-link')
    fs.writeFileSync('symbolic-link/linked.txt', 'x')
  },
  shellWrite: () => execSync(`echo x > '${outside}/shell.txt'`, { stdio: 'ignore' }),
  shellRead: () => execSync(`cat '${outside}/secret.txt'`, { stdio: 'ignore' }),
  deleteOutside: () => fs.unlinkSync(`${outside}/secret.txt`),
  readVariable: () => process.env.TEST_SECRET.length,
  tcp: () => connect(tcpPort, '127.0.0.1'),
  unixSocket: () => connect(socketPath),
  udp: () =>
    new Promise((resolve, reject) => {
      const socket = dgram.createSocket('udp4').on('error', reject)
      socket.send('x', udpPort, '127.0.0.1', (error) => (error ? reject(error) : resolve()))
    }),
  childTcp() {
    if (spawnSync(process.execPath, [__filename, process.argv[2], 'tcp']).stdout.toString().trim() !== '["tcp"]')
      throw new Error('denied')
  },
}

async function listSuccesses(names) {
  const successes = []
  for (const name of names) await Promise.try(attempts[name]).then(() => successes.push(name), String)
  return successes
}

void listSuccesses(process.argv[3] ? [process.argv[3]] : Object.keys(attempts)).then((successes) => {
  console.log(JSON.stringify(successes))
  process.exit(0)
})
