// Preloaded where Node's permission model is the only confinement.
const childProcess = require('node:child_process')
const fs = require('node:fs')
const { syncBuiltinESMExports } = require('node:module')
const { resolve, sep } = require('node:path')

// The permission model allows all child processes or none, and a shell would be unconfined.
function checkExecutable(file, usesShell) {
  const isTool = file === process.execPath || file === 'node' || resolve(file).includes(`${sep}node_modules${sep}`)
  if (usesShell || !isTool) throw new Error(`V2R does not let a build start ${file} on this platform.`)
}

const { spawn } = childProcess.ChildProcess.prototype
childProcess.ChildProcess.prototype.spawn = function (options) {
  checkExecutable(options.file, options.shell)
  return spawn.call(this, options)
}
for (const name of ['spawnSync', 'execFileSync', 'execSync']) {
  const original = childProcess[name]
  childProcess[name] = (file, ...rest) => {
    checkExecutable(file, name === 'execSync' || rest.some((options) => options?.shell))
    return original(file, ...rest)
  }
}

// Tools search every parent directory for configuration, and expect ENOENT instead of a denial.
for (const name of ['existsSync', 'statSync', 'lstatSync', 'accessSync', 'readFileSync']) {
  const original = fs[name]
  fs[name] = (path, ...rest) => {
    try {
      return original(path, ...rest)
    } catch (error) {
      if (error.code !== 'ERR_ACCESS_DENIED') throw error
      if (name === 'existsSync') return false
      if (rest[0]?.throwIfNoEntry === false) return undefined
      throw Object.assign(new Error(`ENOENT: ${path} is outside the sandbox`), { code: 'ENOENT' })
    }
  }
}
syncBuiltinESMExports()
