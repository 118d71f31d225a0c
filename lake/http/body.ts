import type { IncomingMessage } from 'node:http'
import type { z } from 'zod'
import { decodeText } from '@/platform/decode-text'
import { LakeError, messageOf } from '../errors'
import { describeBytes } from '../limits'

/** A request's body as it arrives, which is no faster than it is taken. */
export async function* streamBody(request: IncomingMessage, limit: number): AsyncGenerator<Buffer> {
  const tooLarge = (): LakeError =>
    new LakeError(413, `The request may be at most ${describeBytes(limit)}`)
  if (Number(request.headers['content-length']) > limit) throw tooLarge()
  let size = 0
  try {
    // By default, leaving the loop would destroy the socket before the refusal is sent.
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      size += chunk.length
      if (size > limit) throw tooLarge()
      yield chunk
    }
  } catch (error) {
    throw error instanceof LakeError ? error : new LakeError(400, 'The request was cut off')
  } finally {
    request.resume()
  }
}

export async function readBody(request: IncomingMessage, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = []
  for await (const chunk of streamBody(request, limit)) chunks.push(chunk)
  return Buffer.concat(chunks)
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
