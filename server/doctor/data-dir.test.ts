import { rmSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { limits } from '@/lake/limits'
import { lakeForTest } from '@/lake/testing/test-lake'
import { checkDisk } from './data-dir'

test('doctor names a full disk and unfinished erasing as wrong', async () => {
  const { lake, client } = await lakeForTest()
  const wrong = () => checkDisk(lake).flatMap(({ problem, broken }) => (broken ? problem : []))
  await client.create({ _id: 'a', _type: 'lead' })
  // An export that is in progress holds on to the lead's text.
  const exporting = lake.snapshot('production')
  exporting.next()
  const erasing = client.mutate([{ delete: { id: 'a', purge: true } }])
  await expect.poll(() => lake.document('production', 'a')).toBeNull()
  expect(wrong()).toEqual([])
  vi.setSystemTime(Date.now() + limits.purgeMilliseconds)
  onTestFinished(() => void vi.useRealTimers())
  await erasing
  const free = vi.spyOn(lake.database, 'freeDiskBytes').mockReturnValue(10_000)
  expect(wrong()).toEqual([
    'No lead and no edit can be stored: the disk is full',
    expect.stringContaining('Erasing is unfinished'),
  ])
  free.mockRestore()
  exporting.return(undefined)
  await expect.poll(wrong).toEqual([])
})

test('a store whose folder is deleted under it takes no write, and says why', async () => {
  const { lake, client } = await lakeForTest()
  rmSync(lake.options.directory, { recursive: true })
  await expect(client.create({ _type: 'lead' })).rejects.toThrow('has been deleted')
  expect(checkDisk(lake)).toMatchObject([{ advice: 'Stop the site, and restore a backup.' }])
})
