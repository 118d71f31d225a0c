// Loaded into a command with `--import`. It counts each call that changes a file or a database, and
// kills the process just before step KILL_AT_STEP. Without that, it writes the steps to STEPS_FILE.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

const { KILL_AT_STEP, STEPS_FILE } = process.env
const { writeFileSync } = fs
const steps = []

function step(description) {
  if (String(steps.length) === KILL_AT_STEP) process.kill(process.pid, 'SIGKILL')
  steps.push(description)
}

function count(owner, name, pathAt) {
  const original = owner[name]
  owner[name] = (...given) => {
    step(`${name} ${given[pathAt]}`)
    return original(...given)
  }
}

const calls = { rename: 1, link: 1, copyFile: 1, cp: 1, rm: 0, mkdir: 0, writeFile: 0 }
for (const [name, pathAt] of Object.entries(calls)) {
  count(fs.promises, name, pathAt)
  count(fs, `${name}Sync`, pathAt)
}
syncBuiltinESMExports()

// The SQLite driver's methods are read-only, so its class is swapped as its native code loads.
const { dlopen } = process
process.dlopen = (addon, ...rest) => {
  dlopen(addon, ...rest)
  if (!addon.exports.DatabaseSync) return
  addon.exports.DatabaseSync = class extends addon.exports.DatabaseSync {
    exec(sql) {
      step(`${sql.trim().split('\n')[0]} ${this.location()}`)
      return super.exec(sql)
    }
    prepare(sql) {
      const statement = super.prepare(sql)
      const run = statement.run.bind(statement)
      const value = (...parameters) => {
        step(`${sql.split('\n')[0]} ${this.location()}`)
        return run(...parameters)
      }
      return Object.defineProperty(statement, 'run', { value })
    }
  }
}

process.on('exit', () => STEPS_FILE && writeFileSync(STEPS_FILE, steps.join('\n')))
