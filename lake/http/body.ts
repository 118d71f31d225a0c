import type { IncomingMessage } from 'node:http'
import type { z } from 'zod'
import { decodeText } from '@/platform/decode-text'
import { LakeError, messageOf } from '../errors'
import { describeBytes } from '../limits'

export function readBody(request: IncomingMessage, limit: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const tooLarge = new LakeError(413, `The request may be at most ${describeBytes(limit)}`)
    if (Number(request.headers['content-length']) > limit) throw tooLarge
    const chunks: Buffer[] = []
    let size = 0
    // Leaving a `for await` loop would destroy the socket before the 413 is sent.
    request.on('data', (chunk: Buffer) => {
      size += chunk.length
      if (size > limit) reject(tooLarge)
      else chunks.push(chunk)
    })
    request.on('end', () => resolve(Buffer.concat(chunks)))
    request.on('error', () => reject(new LakeError(400, 'The request was cut off')))
  })
}

export async function readJson<T>(
  request: IncomingMessage,
  limit: number,
  schema: z.ZodType<T>,
): Promise<T> {
  const text = decodeText(await readBody(request, limit))
  const parsed = schema.safeParse(parseJson(text, 'The request body'))
  if (parsed.success) return parsed.data
  const [issue] = parsed.error.issues
  throw new LakeError(400, `${['body', ...(issue?.path ?? [])].join('.')}: ${issue?.message}`)
}

/** Deeper than any valid document, and shallow enough that recursion cannot overflow the stack. */
const MAX_JSON_DEPTH = 64

export function parseJson(text: string, what: string): unknown {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch (error) {
    throw new LakeError(400, `${what} is not valid JSON: ${messageOf(error)}`)
  }
  if (isDeeperThan(value, MAX_JSON_DEPTH)) throw new LakeError(400, `${what} is nested too deeply`)
  return value
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return depth === 0 || Object.values(value).some((child) => isDeeperThan(child, depth - 1))
}
