import { execFile, spawn } from 'node:child_process'
import { Agent, request, type IncomingMessage } from 'node:http'
import { promisify } from 'node:util'
import pLimit from 'p-limit'

const ACCEPT_ENCODING = 'gzip, br'

const agent = new Agent({ keepAlive: true })

export interface Reply extends Pick<IncomingMessage, 'headers'> {
  /** The bytes as sent, which may be compressed. */
  body: Buffer
}

/** Uses node:http, because the overhead of `fetch` would hide the difference between fast responses. */
export function send(url: string, expectedStatus = 200, json?: object): Promise<Reply> {
  const headers = { 'Accept-Encoding': ACCEPT_ENCODING, 'Content-Type': 'application/json' }
  return new Promise((resolve, reject) => {
    request(url, { agent, headers, method: json ? 'POST' : 'GET' }, async (answer) => {
      const body = Buffer.concat(await answer.toArray())
      if (answer.statusCode === expectedStatus) resolve({ headers: answer.headers, body })
      else reject(new Error(`${url} answered ${answer.statusCode}.`))
    })
      .on('error', reject)
      .end(json && JSON.stringify(json))
  })
}

/** Calls `work` with 0 to `count` - 1, several at a time. */
export async function repeat(
  count: number,
  work: (at: number) => Promise<unknown>,
  atOnce = 8,
): Promise<void> {
  const limit = pLimit(atOnce)
  await Promise.all(Array.from({ length: count }, (_, at) => limit(work, at)))
}

const wrkArguments = (url: string, seconds: number): string[] => [
  ...['-t1', '-c16', `-d${seconds}s`],
  ...['-H', `Accept-Encoding: ${ACCEPT_ENCODING}`, url],
]

/** With `paths`, it asks for each of them in turn. */
export async function requestsPerSecond(
  url: string,
  seconds: number,
  paths?: string[],
  script = 'paths',
): Promise<number> {
  const inTurn = paths ? ['--script', `bench/${script}.lua`, '--', ...paths] : []
  const { stdout } = await promisify(execFile)('wrk', [...wrkArguments(url, seconds), ...inTurn])
  if (stdout.includes('Non-2xx')) throw new Error(`Some requests failed:\n${stdout}`)
  return Number(/Requests\/sec:\s*([\d.]+)/.exec(stdout)?.[1])
}

/** Runs `work` while 16 connections ask for `url` as fast as they are answered. */
export async function underLoad<T>(url: string, work: () => Promise<T>): Promise<T> {
  const visitors = spawn('wrk', wrkArguments(url, 3600), { stdio: 'ignore' })
  try {
    return await work()
  } finally {
    visitors.kill()
  }
}
