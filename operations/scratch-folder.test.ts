import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { build } from 'esbuild'
import { expect, onTestFinished, test } from 'vitest'
import { temporaryDirectory } from '@/lake/testing/bundle'

const ENDLESS_COMMAND = `
  import { writeFileSync } from 'node:fs'
  import { inScratchFolder } from './scratch-folder'
  inScratchFolder(process.argv[1], (folder) => {
    writeFileSync(folder + '/leads', 'Jane Doe')
    console.log('working')
    return new Promise(() => setInterval(() => {}, 1000))
  })`

test.each(['SIGINT', 'SIGTERM'] as const)(
  '%s ends a command, and leaves no copy',
  async (signal) => {
    const parent = temporaryDirectory()
    const { outputFiles } = await build({
      stdin: { contents: ENDLESS_COMMAND, resolveDir: import.meta.dirname },
      bundle: true,
      platform: 'node',
      write: false,
    })
    const command = spawn(process.execPath, ['-e', outputFiles[0].text, parent])
    onTestFinished(() => void command.kill('SIGKILL'))
    await once(command.stdout, 'data')
    expect(readdirSync(parent)).toHaveLength(1)
    command.kill(signal)
    expect(await once(command, 'exit')).toEqual([null, signal])
    expect(readdirSync(parent)).toEqual([])
  },
)
