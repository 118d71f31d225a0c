import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { bundle, temporaryDirectory } from '@/lake/testing/bundle'
import { removeScratchFolders } from './scratch-folder'

async function endlessCommand() {
  const [parent, tidied] = [temporaryDirectory(), temporaryDirectory()]
  const program = await bundle('../platform/testing/endless-command.ts')
  const command = spawn(process.execPath, [program, parent, tidied])
  onTestFinished(() => void command.kill('SIGKILL'))
  await once(command.stdout, 'data')
  const left = () => [parent, tidied].flatMap((folder) => readdirSync(folder))
  expect(left()).toHaveLength(2)
  return { command, tidied, left }
}

test.each(['SIGINT', 'SIGTERM'] as const)(
  '%s ends a command, and leaves no copy',
  async (signal) => {
    const { command, left } = await endlessCommand()
    command.kill(signal)
    expect(await once(command, 'exit')).toEqual([null, signal])
    expect(left()).toEqual([])
  },
)

test('tidying spares a running command, and finds the folder of a killed one wherever it is', async () => {
  const { command, tidied, left } = await endlessCommand()
  removeScratchFolders(tidied)
  expect(left()).toHaveLength(2)
  command.kill('SIGKILL')
  await once(command, 'exit')
  removeScratchFolders(tidied)
  expect(left()).toEqual([])
})

test('tidying follows no link to a folder that is not ours, and removes a link that leads nowhere', () => {
  const [mine, tidied] = [temporaryDirectory(), temporaryDirectory()]
  mkdirSync(join(mine, 'letters'))
  symlinkSync(mine, join(tidied, '.unfinished-a.link'))
  symlinkSync(join(mine, 'gone'), join(tidied, '.unfinished-b.link'))
  removeScratchFolders(tidied)
  expect([readdirSync(mine), readdirSync(tidied)]).toEqual([['letters'], []])
})
