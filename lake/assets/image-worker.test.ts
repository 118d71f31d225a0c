import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { temporaryDirectory } from '../testing/bundle'
import { ImageWorker } from './image-worker'

/** A stand-in for the image process, which never finishes a job on the file "slow". */
function worker() {
  const entry = join(temporaryDirectory(), 'process.cjs')
  const answer = `({ args }) => args[0] === 'slow' || process.send({ value: args[0] })`
  writeFileSync(entry, `process.on('message', ${answer})`)
  const images = new ImageWorker(entry)
  onTestFinished(() => images.close())
  return (client, file) => images.run({ client }, 'holdsPrivateData', file)
}

test('nobody waits behind one client’s slow pictures, and that client’s queue is bounded', async () => {
  const run = worker()
  const flood = Array.from({ length: 1100 }, () => run('greedy', 'slow').catch((error) => error))
  expect(await flood.at(-1)).toMatchObject({ status: 429 })
  expect(await Promise.all([run('ada', 'a'), run('bob', 'b')])).toEqual(['a', 'b'])
})
