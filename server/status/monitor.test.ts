import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { parseSettings } from '@/config/settings'
import { lakeForTest } from '@/lake/testing/test-lake'
import { WorkerProcess } from '@/platform/worker-process'
import { startJob } from '../jobs/scheduler'
import { Monitor } from './monitor'

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

/** The schedule and the alerts, on a fake clock. tests/backups has the real backups. */
async function watchedSite() {
  const { lake, client } = await lakeForTest()
  await client.create({ _id: 'settings', _type: 'settings', timeZone: 'Europe/Berlin' })
  vi.useFakeTimers({
    now: new Date('2027-03-26T12:00Z'),
    toFake: ['Date', 'setTimeout', 'clearTimeout'],
  })
  vi.spyOn(process.stdout, 'write').mockReturnValue(true)
  const site = {
    attempts: [] as string[],
    mails: [] as string[],
    backups: 'work' as 'work' | 'fail' | 'hang',
    dataDir: lake.options.directory,
    isMailUp: true,
    freeMegabytes: 5000,
    monitor: undefined as Monitor,
    stop: () => {},
    async restart() {
      site.stop()
      vi.advanceTimersByTime(1)
      site.monitor = new Monitor(
        lake,
        parseSettings({ DATA_DIR: lake.options.directory }),
        mail as any,
      )
      const jobs = [site.monitor.backUpDaily(), site.monitor.mailAlerts()].map((job) =>
        startJob('', job),
      )
      site.stop = () => jobs.forEach(({ stop }) => stop())
      await site.wait(0)
    },
    wait: (hours: number) => vi.advanceTimersByTimeAsync(hours * 3_600_000),
  }
  const mail = {
    describe: () => undefined,
    async warn(subject: string, text: string) {
      if (!site.isMailUp) throw new Error('Down')
      site.mails.push(`${subject}: ${text}`)
    },
  }
  vi.spyOn(lake.database, 'freeDiskBytes').mockImplementation(() => site.freeMegabytes * 1e6)
  vi.spyOn(WorkerProcess.prototype, 'run').mockImplementation(async () => {
    const at = new Date().toISOString()
    site.attempts.push(at.slice(5, 16))
    if (site.backups === 'hang') await new Promise(() => {})
    if (site.backups === 'fail') return { trouble: { problem: 'permission denied', advice: '' } }
    return { made: { at, location: lake.options.directory, bytes: 1 } }
  })
  onTestFinished(() => site.stop())
  await site.restart()
  return site
}

test('it backs up at the first start, then at 3 in the site’s time zone, and not at each restart', async () => {
  const site = await watchedSite()
  await site.restart()
  await site.wait(48)
  // Summer time begins on the 28th.
  expect(site.attempts).toEqual(['03-26T12:00', '03-27T02:00', '03-28T01:00'])
  expect(site.monitor.status().backups.nextAt).toBe('2027-03-29T01:00:00.000Z')

  site.stop()
  await site.wait(100)
  await site.restart()
  expect([site.attempts.length, site.mails]).toEqual([4, []])
})

test('a failure is retried hourly and at a restart, and mailed once until a backup works', async () => {
  const site = await watchedSite()
  site.backups = 'fail'
  site.isMailUp = false
  await site.wait(14.5)
  site.isMailUp = true
  await site.wait(1)
  await site.restart()
  expect(site.attempts.slice(1)).toEqual(['03-27T02:00', '03-27T03:00', '03-27T03:30'])
  expect(site.mails).toEqual([
    expect.stringMatching(/folder needs attention.*failed: permission denied\./),
  ])

  site.backups = 'work'
  await site.wait(2)
  expect(site.monitor.status().backups.destinations[0].trouble).toBeUndefined()
  site.backups = 'fail'
  await site.wait(24)
  expect(site.mails).toHaveLength(2)
})

test('a backup that never ends is shown as overdue, and mailed once', async () => {
  const site = await watchedSite()
  site.backups = 'hang'
  await site.wait(35)
  expect(site.mails).toEqual([])
  await site.wait(5)
  expect(site.mails).toEqual([expect.stringContaining('overdue: the last is from 2027-03-26')])
  expect(site.monitor.status().backups.destinations[0].trouble.problem).toContain('overdue')
})

test('a disk that hovers at the limit is mailed once, and once more when it is full', async () => {
  const site = await watchedSite()
  for (const free of [990, 1010, 980, 0, 2000, 900]) {
    site.freeMegabytes = free
    await site.wait(0.1)
  }
  expect(site.mails.map((text) => /\d+ MB|cannot store/.exec(text)[0])).toEqual([
    '990 MB',
    'cannot store',
    '900 MB',
  ])
})

test('a full disk is mailed once, however often the site restarts on it', async () => {
  const site = await watchedSite()
  site.freeMegabytes = 0
  // No new file can be written under this name.
  mkdirSync(join(site.dataDir, 'alerts.json.new'))
  for (let starts = 0; starts < 3; starts++) await site.restart()
  expect(site.mails).toEqual([expect.stringContaining('cannot store')])
})
