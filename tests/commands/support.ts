// Most commands need a store and no pages, so these tests serve the store alone, which starts at once.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { createClient } from '@sanity/client'
import sharp from 'sharp'
import { extract } from 'tar'
import { expect, onTestFinished } from 'vitest'
import { serve } from '@/lake/testing/serve'
import { processFiles } from '@/server/store/open-lake'
import { Site } from '../support/site'

export async function emptySite(env = {}) {
  const site = await Site.create(env)
  onTestFinished(() => site.remove())
  return site
}

/** A site's DATA_DIR, served until the test ends. */
export async function serveStore(site: Site) {
  const served = await serve(site.dataDir, processFiles)
  let stopped: Promise<void> | undefined
  const stop = () => (stopped ??= served.stop())
  onTestFinished(stop)
  const token = served.lake.tokens.host
  const client = createClient({
    apiHost: served.url,
    useProjectHostname: false,
    projectId: 'local',
    dataset: 'production',
    apiVersion: '2025-02-19',
    perspective: 'raw',
    useCdn: false,
    maxRetries: 0,
    token,
  })
  /** The settings of another site that uses this store as its hosted Sanity. */
  const hosted = {
    SANITY_PROJECT_ID: 'local',
    SANITY_API_HOST: served.url,
    SANITY_API_TOKEN: token,
  }
  return { ...served, site, client, hosted, stop }
}

export async function emptyStore() {
  return serveStore(await emptySite())
}

export function picture(background = 'teal', format: 'png' | 'jpeg' = 'png') {
  const image = sharp({ create: { width: 40, height: 30, channels: 3, background } })
  // A store hides this from visitors, and must still hand it over in an export.
  if (format === 'jpeg') image.withExif({ IFD0: { Artist: 'Ada' } })
  return image.toFormat(format).toBuffer()
}

export function writeFiles(folder: string, files: Record<string, string | Buffer>) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
}

export function readFiles(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
  return Object.fromEntries(files.map((file) => [relative(folder, file), readFileSync(file)]))
}

/** Unpacks beside the archive, and returns the folder. */
export function unpack(file: string, strip = 0) {
  const cwd = `${file}.unpacked`
  mkdirSync(cwd, { recursive: true })
  extract({ file, cwd, strip, sync: true })
  return cwd
}

type Options = Parameters<Site['cli']>[1]

export async function succeed(site: Site, args: string[], options?: Options) {
  const { code, stdout, stderr } = await site.cli(args, options)
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
  return stdout
}

/** The message of a command that must fail, and do so without a stack trace. */
export async function refusal(site: Site, args: string[], options?: Options) {
  const { code, stdout, stderr } = await site.cli(args, options)
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' })
  expect(stderr).not.toMatch(/^\s+at /m)
  return stderr
}
