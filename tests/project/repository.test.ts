import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parseEnv } from 'node:util'
import { expect, test } from 'vitest'
import { settingNames } from '@/config/settings'
import { findProgram } from '../../scripts/programs.mjs'

const read = (file) => readFileSync(file, 'utf8')
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((f) => join(folder, f))

test('the workflow passes actionlint, and calls .ci/run', () => {
  execFileSync(findProgram('actionlint'), ['.github/workflows/ci.yml'])
  expect(read('.github/workflows/ci.yml')).toContain('run: .ci/run')
})

test('.env.example names every setting, and sets none', () => {
  const example = read('.env.example')
  expect(parseEnv(example)).toEqual({})
  const named = [...example.matchAll(/^#(\w+)=/gm)].map(([, name]) => name)
  expect(named.sort()).toEqual([...settingNames].sort())
})

test('the bill of materials has what is bundled, with licenses, and no test tool', () => {
  const { components } = JSON.parse(read('dist/sbom.cdx.json'))
  const names = components.map(({ name }) => name)
  const shipped = ['sanity', '@sanity/ui', 'swr', 'hono', 'pdfkit', 'sharp', '@fontsource/inter']
  expect(names).toEqual(expect.arrayContaining(shipped))
  for (const tool of ['vitest', 'cypress', 'eslint', 'lighthouse'])
    expect(names).not.toContain(tool)
  expect(components.filter(({ licenses }) => licenses.length === 0)).toEqual([])
  expect(filesIn('.next/static').filter((file) => file.endsWith('.map'))).toEqual([])
})

const pages = [...readdirSync('.'), ...filesIn('docs')].filter((file) => file.endsWith('.md'))
const prose = (page) => read(page).replace(/```[^]*?```/g, '')

test.each(pages)('every link in %s leads to a file and a heading that exist', (page) => {
  const anchorsOf = (file) =>
    [...prose(file).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const links = prose(page)
    .replace(/`[^`\n]*`/g, '')
    .matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)
  const broken = [...links].filter(([, path, anchor]) => {
    const file = path ? join(dirname(page), path) : page
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor))
  })
  expect(broken.map(([link]) => link)).toEqual([])
})

test.each(pages.filter((page) => page.startsWith('docs/editors')))(
  '%s names no source file',
  (page) => {
    expect(read(page)).not.toMatch(/\w\.(tsx?|mjs)\b/)
  },
)
