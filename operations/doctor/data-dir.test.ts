import { rmSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { lakeForTest } from '@/lake/testing/test-lake'
import { checkDisk } from './data-dir'

test('doctor names a full disk and unfinished erasing as wrong', async () => {
  const { lake, client } = await lakeForTest()
  const wrong = () => checkDisk(lake).flatMap(({ problem, broken }) => (broken ? problem : []))
  await client.create({ _id: 'a', _type: 'lead' })
  const free = vi.spyOn(lake.database, 'freeDiskBytes').mockReturnValue(10_000)
  await client.mutate([{ delete: { id: 'a', purge: true } }])
  expect(wrong()).toEqual([
    'No lead and no edit can be stored: the disk is full',
    expect.stringContaining('Erasing is unfinished'),
  ])
  free.mockRestore()
  await expect.poll(wrong).toEqual([])
})

test('a store whose folder is deleted under it takes no write, and says why', async () => {
  const { lake, client } = await lakeForTest()
  rmSync(lake.options.directory, { recursive: true })
  await expect(client.create({ _type: 'lead' })).rejects.toThrow('has been deleted')
  expect(checkDisk(lake)).toMatchObject([{ advice: 'Stop the site, and restore a backup.' }])
})
