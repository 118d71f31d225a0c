import { createClient, type ClientConfig, type SanityClient } from '@sanity/client'
import { afterAll, afterEach, expect, onTestFinished } from 'vitest'
import type { Role } from '../accounts/roles'
import type { User } from '../accounts/users'
import { randomId } from '@/platform/random'
import { processFiles, temporaryDirectory } from './bundle'
import { serve, type ServedLake } from './serve'

const API_VERSION = '2025-02-19'

type HeaderMap = Record<string, string>

export interface TestLake extends ServedLake {
  directory: string
  /** The stock client with an administrator's token, reading the raw perspective. */
  client: SanityClient
  /** Headers of the same token. */
  admin: HeaderMap
  clientWith: (config: ClientConfig) => SanityClient
  tokenFor: (role: Role) => string
  /** A new person, and the headers that their browser sends from one of our pages. */
  signIn: (role: Role) => { user: User; headers: HeaderMap }
  /** A request under the versioned address. An object as the body is sent as JSON. */
  request: (path: string, headers?: HeaderMap, body?: unknown, method?: string) => Promise<Response>
}

async function startLake(directory = temporaryDirectory(), options = {}): Promise<TestLake> {
  const served = await serve(directory, await processFiles(), options)
  const { lake, url, origin } = served
  const tokenFor = (role: Role): string => lake.tokens.create(`${role} ${randomId(8)}`, role)
  const token = tokenFor('administrator')
  const clientWith = (config: ClientConfig): SanityClient =>
    createClient({
      apiHost: url,
      useProjectHostname: false,
      projectId: 'local',
      dataset: 'production',
      apiVersion: API_VERSION,
      perspective: 'raw',
      useCdn: false,
      maxRetries: 0,
      ...config,
    })
  return {
    ...served,
    directory,
    client: clientWith({ token }),
    admin: { Authorization: `Bearer ${token}` },
    clientWith,
    tokenFor,
    signIn: (role) => {
      const email = `${randomId(8)}@example.com`
      const user = lake.users.add({ email, role, passwordHash: 'chosen' })
      const Cookie = `lake_session=${lake.sessions.start(user.id)}`
      return { user, headers: { Cookie, Origin: origin } }
    },
    request: (path, headers, body, method = body === undefined ? 'GET' : 'POST') =>
      fetch(`${url}/v${API_VERSION}${path}`, {
        method,
        headers,
        body: typeof body === 'string' || body === undefined ? body : JSON.stringify(body),
      }),
  }
}

/** One lake for all the tests of a file. A test fails if the lake reports an internal error. */
export async function lakeForFile(): Promise<TestLake> {
  const started = await startLake()
  afterEach(() => expect(started.errors.splice(0)).toEqual([]))
  afterAll(started.stop)
  return started
}

/** A lake for the running test. A concurrent test passes its context. */
export async function lakeForTest(
  directory?: string,
  context = { onTestFinished },
  options: { isTrial?: boolean } = {},
): Promise<TestLake> {
  const started = await startLake(directory, options)
  context.onTestFinished(async () => {
    await started.stop()
    expect(started.errors).toEqual([])
  })
  return started
}
