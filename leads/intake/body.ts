import { isUtf8 } from 'node:buffer'
import { ANTISPAM, HONEYPOT, limits, problemWith, type Rule } from '@/model/leads/contact-form'
import { decodeText } from '@/platform/decode-text'
import { FieldRefusal, Refusal } from './refusal'

export type Body = Record<string, unknown>

const FORM_TYPE = 'application/x-www-form-urlencoded'
/** Percent-encoding turns each byte outside ASCII into three. */
const FORM_BYTES = 3 * limits.requestBytes

export function isFormPost(request: Request): boolean {
  // curl sends this type by default. Only a browser, which accepts HTML, gets the form's pages.
  return typeOf(request) === FORM_TYPE && Boolean(request.headers.get('accept')?.includes('html'))
}

export async function readForm(request: Request): Promise<Record<string, string>> {
  return Object.fromEntries(await readFormPairs(request))
}

/** For a form in which a name can have several values. */
export async function readFormPairs(request: Request): Promise<URLSearchParams> {
  return new URLSearchParams(await readText(request, FORM_BYTES))
}

export async function readJson(request: Request): Promise<Body> {
  if (typeOf(request) !== 'application/json') {
    throw new Refusal(415, 'Content-Type must be application/json')
  }
  const text = await readText(request, limits.requestBytes)
  let body: unknown
  try {
    body = JSON.parse(text)
  } catch {
    throw new Refusal(400, 'body is not valid JSON')
  }
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw new Refusal(400, 'body must be a JSON object')
  }
  return body as Body
}

/** Validates and cleans a field. A missing optional field is an empty string. */
export function readField(body: Body, field: string, rule: Rule): string {
  const typed = body[field] ?? ''
  if (typeof typed !== 'string') throw new FieldRefusal(field, 'must be text')
  const problem = problemWith(rule, typed)
  if (problem) throw new FieldRefusal(field, problem)
  return rule.clean(typed)
}

export function looksLikeSpam(body: Body): boolean {
  return body.antispam !== ANTISPAM || Boolean(body[HONEYPOT])
}

function typeOf({ headers }: Request): string | undefined {
  return headers.get('content-type')?.split(';')[0]?.trim().toLowerCase()
}

async function readText(request: Request, maxBytes: number): Promise<string> {
  const tooLarge = new Refusal(413, `body is larger than ${limits.requestBytes / 1024} KB`)
  if (Number(request.headers.get('content-length')) > maxBytes) throw tooLarge
  const chunks: Uint8Array[] = []
  let bytes = 0
  const reader = request.body?.getReader()
  while (reader) {
    const { done, value } = await reader.read().catch(() => {
      throw new Refusal(400, 'body was cut short')
    })
    if (done) break
    if ((bytes += value.length) > maxBytes) throw tooLarge
    chunks.push(value)
  }
  const body = Buffer.concat(chunks)
  if (!isUtf8(body)) throw new Refusal(400, 'body is not valid UTF-8')
  return decodeText(body)
}
