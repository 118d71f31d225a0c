import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import sharp from 'sharp'
import { getDocumentProxy } from 'unpdf'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { formatMoney } from '@/calculator/format'
import { buildReport } from '@/calculator/report'
import { largestInput, smallestInput, smallFirm } from '@/calculator/testing/examples'
import { stackOf } from '@/config/stack-trace'
import { STANDARD_CLAIMS } from '@/model/calculator-settings'
import { bundlePdfProcess } from '@/scripts/bundle.mjs'
import { condaFolder } from '@/scripts/programs.mjs'
import { pdfPages } from '@/tests/support/pdf'
import { slowTest } from '@/tests/support/slow-test'
import type { Brand, Job } from './job'
import { Renderer } from './renderer'
import { wordingFor } from '@/wording/catalogs'

// Outside the project, with no node_modules nearby, as in an installed site.
const folder = mkdtempSync(join(tmpdir(), 'pdf-test-'))
const renderer = new Renderer({ file: join(folder, 'dist/pdf-process.mjs') })
beforeAll(() => bundlePdfProcess(join(folder, 'dist')))
afterAll(() => rmSync(folder, { recursive: true }))

const brand: Brand = {
  name: 'Example Security',
  email: 'hello@example.com',
  phone: '(202) 555-0142',
  siteUrl: 'https://security.example',
}
const guides = { training: { title: 'Training', href: '/blog/training' } }
const context = { claims: STANDARD_CLAIMS, guides, wording: wordingFor() }
const job: Job = { input: { answers: smallFirm, date: '2024-03-09' }, context, brand }

async function pagesOf(changes: Partial<Job>) {
  return pdfPages(await renderer.render({ ...job, ...changes }))
}

describe('the document', () => {
  test.each([
    ['Łukasz Čech Bezpieczeństwo', 'Łukasz Čech Bezpieczeństwo'],
    ['Безопасность Ґрунт', 'Безопасность Ґрунт'],
    ['Cafe\u0301 🔒 Red\u2011Team', 'Café Red-Team'],
    ['安全 Ltd', 'security.example'],
  ])('of the company %s is headed %s', async (name, printed) => {
    const [first] = await pagesOf({ brand: { ...brand, name } })
    expect(first).toContain(`${printed} March 9, 2024 Ransomware Cost Report`)
  })

  // After those names, so that it also shows that one job leaves nothing behind in the fonts.
  test.each([
    ['usual', job.input],
    ['smallest', smallestInput],
    ['largest', largestInput],
    ['sample', { answers: {} }],
  ])('with the %s figures is three pages that hold the whole report as text', async (_, input) => {
    const report = buildReport(input, context)
    const [summary, workings, background, ...rest] = await pagesOf({ input })
    expect(rest).toEqual([])
    expect(summary).toContain(`one attack ${formatMoney(report.total)}`)
    expect(summary).toContain(report.scenario)
    expect(summary!.includes('Sample report')).toBe(report.isSample)
    for (const { name, amount, firstStep } of report.savings) {
      expect(summary).toContain(`${name} ${formatMoney(amount)} ${firstStep}`)
    }
    for (const { label, value, note } of report.alternatives)
      expect(summary).toContain(`${label} ${value} ${note}`)
    for (const { amount, source = '' } of report.comparison.bars)
      expect(summary).toContain(`${amount} ${source}`)
    for (const { name, cost, filledEquation, note } of report.expenses) {
      expect(workings).toContain(`${name} ${formatMoney(cost)}`)
      expect(workings).toContain(`${filledEquation} ${note}`)
    }
    for (const { label, value, source } of report.variables)
      expect(workings).toContain(`${label} ${value} ${source}`)
    for (const line of [...report.assumptions, brand.email, brand.phone]) {
      expect(background).toContain(line)
    }
  })

  test.each([
    ['fr', '9 mars 2024', '140 529,60 $'],
    ['uk', '9 березня 2024', '140 529,60 $'],
    ['ja', '2024-03-09', '$140,529.60'],
    ['ar', '2024-03-09', '140,529.60'],
  ])('in %s is dated %s and has the total %s', async (language, date, total) => {
    const [first] = await pagesOf({ context: { wording: wordingFor(language) } })
    expect(first).toContain(date)
    expect(first).toContain(total)
  })

  test('keeps the standard wording where the staff’s own is in a script that it cannot print', async () => {
    const wording = wordingFor('ja', [{ key: 'report.title', text: 'レポート' }])
    expect((await pagesOf({ context: { wording } }))[0]).toContain('Ransomware Cost Report')
  })

  test.each([
    ['INR', '₹140,529.60'],
    ['THB', 'THB 140,529.60'],
  ])('in %s has the total %s', async (currency, total) => {
    expect((await pagesOf({ input: { ...job.input, currency } }))[0]).toContain(
      `one attack ${total}`,
    )
  })

  test.each([
    [undefined, 612],
    ['CA', 612],
    ['GB', 595.28],
  ])(
    'in the country %s is %d points wide, and has a title, a language, tags and links',
    async (country, width) => {
      const file = await renderer.render({ ...job, brand: { ...brand, country } })
      const pdf = await getDocumentProxy(Uint8Array.from(file))
      const page = await pdf.getPage(1)
      expect(page.view[2]).toBe(width)
      expect((await pdf.getMetadata()).info).toMatchObject({
        Title: 'Ransomware Cost Report',
        Language: 'en-US',
      })
      expect(JSON.stringify(await page.getStructTree())).toMatch(
        /"Document".*"H1".*"H2".*"LI".*"Link"/,
      )
      expect((await page.getAnnotations())[0].url).toBe('https://security.example/blog/training')
    },
  )

  slowTest('passes veraPDF’s check of PDF/UA-1', { timeout: 600_000 }, async () => {
    const file = join(folder, 'report.pdf')
    writeFileSync(file, await renderer.render({ ...job, brand: { ...brand, name: 'Łukasz Čech' } }))
    const bin = await condaFolder('verapdf', 'verapdf')
    const env = { PATH: bin + delimiter + process.env.PATH }
    expect(
      String(execFileSync('verapdf', ['-f', 'ua1', '--format', 'text', file], { env })),
    ).toMatch(/^PASS/)
  })

  test('stays three pages with the longest address and legal line that the Studio advises', async () => {
    const details = { address: 'Long Road '.repeat(20), legalLine: 'Registered here '.repeat(19) }
    const pages = await pagesOf({ input: largestInput, brand: { ...brand, ...details } })
    expect(pages.slice(2)).toEqual([expect.stringMatching(/Long Road.*Registered here/)])
  })

  test('shows a logo, and does without one that is no picture', async () => {
    const hasPicture = async (logo: Uint8Array) =>
      Buffer.from(await renderer.render({ ...job, brand: { ...brand, logo } })).includes(
        '/Subtype /Image',
      )
    const create = { width: 800, height: 90, channels: 4, background: '#0a6e6080' } as const
    expect(await hasPicture(await sharp({ create }).png().toBuffer())).toBe(true)
    expect(await hasPicture(Buffer.from('<html>'))).toBe(false)
  })
})

describe('the process', () => {
  // Answers with its own id, unless the brand's name tells it to misbehave.
  const file = join(folder, 'stand-in.mjs')
  const journal = join(folder, 'journal')
  writeFileSync(
    file,
    `import { appendFileSync } from 'node:fs'
    process.on('message', ({ brand: { name } }) => {
      appendFileSync(${JSON.stringify(journal)}, name + ' ')
      process.send('started')
      if (name === 'crash') process.exit(1)
      if (name !== 'hang') process.send({ value: process.pid })
    })`,
  )
  const named = (name: string) => ({ ...job, brand: { ...brand, name } })
  const isRunning = (id: unknown) => {
    try {
      return process.kill(Number(id), 0)
    } catch {
      return false
    }
  }

  test('serves a queue in order, skips a cancelled job, and ends when idle', async () => {
    const own = new Renderer({ file, idleMilliseconds: 50 })
    const [first, left, last] = await Promise.allSettled([
      own.render(named('first')),
      own.render(named('left'), AbortSignal.abort()),
      own.render(named('last')),
    ])
    expect(readFileSync(journal, 'utf8')).toBe('first last ')
    expect(left.status).toBe('rejected')
    expect(last).toEqual(first)
    await expect.poll(() => isRunning((first as any).value)).toBe(false)
    expect(await own.render(job)).not.toBe((first as any).value)
  })

  test('that dies fails only its own job', async () => {
    const own = new Renderer({ file })
    const [crashed, next] = [own.render(named('crash')), own.render(job)]
    await expect(crashed).rejects.toThrow('its process ended')
    expect(isRunning(await next)).toBe(true)
  })

  test('that throws gives a stack trace with the source line', async () => {
    const error = await renderer.render({ ...job, brand: null as never }).catch((error) => error)
    expect(stackOf(error)).toMatch(/caused by\n.*leads\/pdf\/document\/\w+\.tsx?:\d+/s)
  })

  test('that hangs is killed', async () => {
    const own = new Renderer({ file, jobMilliseconds: 100 })
    await expect(own.render(named('hang'))).rejects.toThrow('took too long')
  })
})
