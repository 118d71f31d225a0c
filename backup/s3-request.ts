// One signed request to an S3 store, with its deadline and its retries. It uses node:http, because
// `fetch` cannot tell an upload that has stalled from a slow one.
import { createHash } from 'node:crypto'
import { request as http, type IncomingHttpHeaders, type IncomingMessage } from 'node:http'
import { request as https } from 'node:https'
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { AwsV4Signer } from 'aws4fetch'
import type { BucketSettings } from '@/config/backup-settings'
import { describeError } from '@/platform/errors'

export const S3_DEADLINES = {
  /** For a small call with all its attempts, and for any silence during a transfer. */
  answerSeconds: 20,
  /** For one attempt to move a part, which allows a line as slow as 0.5 Mbit/s. */
  transferSeconds: 300,
  /** Before the second attempt. Each later pause is four times as long. */
  pauseSeconds: 0.25,
}

export interface S3Request {
  method: string
  url: string
  headers?: Record<string, string>
  body?: Uint8Array
  /** `transfer` moves a part. `assembly` joins the parts, during which a store may say nothing. */
  kind?: 'transfer' | 'assembly'
}

export interface S3Response {
  status: number
  headers: IncomingHttpHeaders
  body: Buffer
}

/** Retries after a lost connection or a temporary error, and resolves to the last response. */
export async function sendToS3(
  settings: BucketSettings,
  request: S3Request,
  { answerSeconds, transferSeconds, pauseSeconds } = S3_DEADLINES,
): Promise<S3Response> {
  const { kind } = request
  const seconds = kind ? transferSeconds : answerSeconds
  const silence = kind === 'transfer' ? answerSeconds : undefined
  const overall = kind ? undefined : AbortSignal.timeout(seconds * 1000)
  for (let attempt = 0; ; attempt++) {
    const isLast = attempt === (kind ? 4 : 2)
    const signal = overall ?? AbortSignal.timeout(seconds * 1000)
    try {
      const response = await exchange(settings, request, signal, silence)
      if (isLast || !isPassing(response)) return response
    } catch (error) {
      const cause = signal.aborted
        ? `no answer within ${seconds} seconds`
        : describeError(error) || Object(error).code
      if (isLast || overall?.aborted) throw new Error(`the store could not be reached (${cause})`)
    }
    await sleep(pauseSeconds * 4 ** attempt * 1000)
  }
}

/** Amazon answers 400 RequestTimeout to an upload that has stalled. */
function isPassing({ status, body }: S3Response): boolean {
  return (
    [408, 429, 500, 502, 503, 504].includes(status) ||
    (status === 400 && body.includes('RequestTimeout'))
  )
}

async function exchange(
  { accessKeyId, secretAccessKey, region }: BucketSettings,
  { method, url, headers, body }: S3Request,
  signal: AbortSignal,
  silenceSeconds = 0,
): Promise<S3Response> {
  // A bucket with Object Lock takes no part without a checksum.
  const checksum = body && { 'Content-MD5': createHash('md5').update(body).digest('base64') }
  const signed = await new AwsV4Signer({
    ...{ accessKeyId, secretAccessKey, region, service: 's3' },
    ...{ method, url, headers: { ...headers, ...checksum } },
  }).sign()
  return new Promise((resolve, reject) => {
    const options = {
      method,
      headers: Object.fromEntries(signed.headers),
      signal,
      timeout: silenceSeconds * 1000,
    }
    const read = (response: IncomingMessage): void => {
      const { statusCode: status = 0, headers } = response
      buffer(response).then((body) => resolve({ status, headers, body }), reject)
    }
    const sent = (signed.url.protocol === 'https:' ? https : http)(signed.url, options, read)
    sent.on('timeout', () => sent.destroy(new Error(`silent for ${silenceSeconds} seconds`)))
    sent.on('error', reject).end(body)
  })
}
