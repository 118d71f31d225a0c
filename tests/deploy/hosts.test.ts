import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parse } from 'yaml'

test.each([
  ['Vercel', { VERCEL: '1' }],
  ['Netlify', { NETLIFY: 'true' }],
])('on %s the build stops, and says what to use', (host, variables) => {
  // Next loads this file first. A real build that did not stop would replace the one under test.
  const { status, stderr } = spawnSync(process.execPath, ['next.config.js'], { env: variables })
  expect(status).toBe(1)
  expect(String(stderr)).toMatch(new RegExp(`cannot run on ${host}[^]+docs/owners/deploying.md`))
})

test('the package asks for exactly the Next that builds it', () => {
  const read = (file) => JSON.parse(readFileSync(file, 'utf8'))
  expect(read('package.json').dependencies.next).toBe(
    read('node_modules/next/package.json').version,
  )
})

test('Compose keeps the data in a volume that `down -v` leaves, under the name that it always had', () => {
  const { name, services, volumes } = parse(readFileSync('deploy/compose.yaml', 'utf8'))
  const [volume, mountedAt] = services.site.volumes[0].split(':')
  expect(services.site.environment.DATA_DIR).toBe(`${mountedAt}/data`)
  expect(volumes[volume]).toEqual({ external: true, name: `${name}_${volume}` })
  expect(readFileSync('docs/owners/deploying.md', 'utf8')).toContain(
    `volume create ${name}_${volume}`,
  )
})
