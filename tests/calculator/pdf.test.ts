import { execFileSync } from 'node:child_process'
import { getPriority } from 'node:os'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { reportPdfHref } from '@/calculator/addresses'
import { smallFirm } from '@/calculator/testing/examples'
import { pdfPages } from '../support/pdf'
import { slowTest } from '../support/slow-test'
import { Site } from '../support/site'

let site: Site
beforeAll(async () => {
  // The test plays several clients, which only a proxy's header can tell apart on one machine.
  site = await Site.start({ TRUST_PROXY: '1' })
})
afterAll(() => site?.remove())

const usual = { answers: smallFirm, date: '2024-03-09' }

describe('the PDF', () => {
  test('is a download with the same total and the firm’s name', async () => {
    const response = await site.fetch(reportPdfHref(usual))
    expect(response.headers.get('content-type')).toBe('application/pdf')
    expect(response.headers.get('content-disposition')).toContain('ransomware-cost-report.pdf')
    const [first] = await pdfPages(await response.arrayBuffer())
    expect(first).toMatch(/Example Security March 9, 2024.*one attack \$140,529.60/)
  })

  test('carries the firm’s logo', async () => {
    const response = await site.fetch(reportPdfHref(usual))
    expect(await response.text()).toContain('/Subtype /Image')
  })

  test('is made at the server’s own priority, so that a busy machine does not starve it', async () => {
    await (await site.fetch(reportPdfHref(usual))).arrayBuffer()
    const priorities = pdfProcesses().map(({ id }) => getPriority(id))
    expect(priorities).toEqual([getPriority(site.process!.pid)])
  })

  test('names the key of a bad value', async () => {
    const response = await site.fetch('/api/report/pdf?employee_count=1e6')
    expect([response.status, await response.text()]).toEqual([
      400,
      expect.stringContaining('employee_count must be'),
    ])
  })

  slowTest(
    'in a burst is queued, in one small process, while pages and another client are served',
    async () => {
      const leaving = new AbortController()
      const answers: number[] = []
      const ask = async (address: string, employees: number) => {
        const init = { headers: { 'X-Forwarded-For': address }, signal: leaving.signal }
        const response = await site.fetch(`/api/report/pdf?employee_count=${employees}`, init)
        await response.arrayBuffer()
        return response.status
      }
      const burst = Promise.allSettled(
        Array.from({ length: 60 }, async (_, at) => answers.push(await ask('192.0.2.1', at + 1))),
      )
      const seen = { pages: 0, processes: 0, megabytes: 0 }
      while (answers.length < 12) {
        expect(await site.text('/calculator')).toContain('Start the calculator')
        const sizes = pdfProcesses().map(({ megabytes }) => megabytes)
        if (answers.length > 0) seen.pages++
        seen.processes = Math.max(seen.processes, sizes.length)
        seen.megabytes = Math.max(seen.megabytes, ...sizes)
      }
      expect(await ask('192.0.2.2', 1)).toBe(200)
      expect(answers.length).toBeLessThan(60)
      expect(new Set(answers)).toEqual(new Set([200]))
      leaving.abort()
      await burst
      expect(seen.pages).toBeGreaterThan(1)
      expect(seen.processes).toBe(1)
      expect(seen.megabytes).toBeLessThan(256)
      expect((await site.fetch(reportPdfHref(usual))).status).toBe(200)
    },
  )
})

/** This site's PDF processes, with their resident memory. */
function pdfProcesses() {
  return execFileSync('ps', ['-A', '-ww', '-o', 'ppid=,pid=,rss=,args='], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => parseInt(line) === site.process!.pid && line.includes('pdf-process'))
    .map((line) => line.trim().split(/\s+/).map(Number))
    .map(([, id, kilobytes]) => ({ id, megabytes: kilobytes / 1024 }))
}
