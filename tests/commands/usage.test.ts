import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { emptySite, refusal, succeed } from './support'

test('help lists every command, explains one, and touches nothing', async () => {
  const site = await emptySite()
  const names = (await succeed(site, ['--help'])).match(/(?<=^ {2})[a-z]+( [a-z]+)?/gm)
  expect(names).toEqual([
    ...['start', 'user add', 'user list', 'user reset', 'user remove'],
    ...[
      'token create',
      'token list',
      'token revoke',
      'activity',
      'export',
      'import',
      'starter remove',
      'leads export',
    ],
    ...['backup', 'restore', 'doctor'],
  ])
  expect(await succeed(site, ['import', '--help'])).toMatch(
    /import FILE \[--replace\][^]+Overwrite/,
  )
  expect(existsSync(site.dataDir)).toBe(false)
})

test.each([
  [['help'], 'COMMAND'],
  [['help', 'nonsense'], 'COMMAND'],
  [['user', '-h'], 'user COMMAND'],
  [['user', 'add', 'a@example.com', '--role', 'editor', '--name', '--help'], 'user add EMAIL'],
])('%j prints help and runs nothing', async (args, usage) => {
  const site = await emptySite()
  expect(await succeed(site, args)).toContain(`Usage: consultancy-site ${usage}`)
  expect(existsSync(site.dataDir)).toBe(false)
})

test.each([
  [['user', 'delete'], "error: unknown command 'delete'"],
  [['user', 'add', 'a@example.com'], "error: required option '--role <ROLE>' not specified"],
  [['import', 'a.md', '--force'], "error: unknown option '--force'"],
  [['import', 'my', 'notes.md'], "error: unexpected argument 'notes.md'"],
  [['import'], "error: missing required argument 'FILE'"],
  [['restore'], 'error: give either FILE or --latest'],
  [['restore', 'a.tar.gz', '--latest'], 'error: give either FILE or --latest'],
  [['backup', ''], 'error: the name of the file is empty'],
  [['token', 'create', 'ci', '--role'], "error: option '--role <ROLE>' argument missing"],
  [['import', 'a.md', '--prune=false'], "error: unknown option '--prune=false'"],
])('%j is answered with the mistake and the usage', async (args, mistake) => {
  const [first, ...rest] = (await refusal(await emptySite(), args)).split('\n')
  expect(first).toBe(mistake)
  expect(rest.join('\n')).toContain('Usage: consultancy-site')
})

test('a command for the embedded store says so in hosted mode', async () => {
  const site = await emptySite({
    SANITY_PROJECT_ID: 'local',
    SANITY_API_HOST: 'http://localhost/lake',
  })
  expect(await refusal(site, ['user', 'list'])).toContain('for the embedded store')
  expect(await refusal(site, ['backup', 'all.tar.gz'])).toContain('for the embedded store')
  expect(await refusal(site, ['export', 'all.tar.gz'])).toContain('needs SANITY_API_TOKEN')
})
