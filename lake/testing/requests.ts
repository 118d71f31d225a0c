import { request as httpRequest } from 'node:http'
import type { Action, ClientError } from '@sanity/client'

/** The status and Sanity's most exact error type, for a call that must be refused. */
export async function refusalOf(call: Promise<unknown>): Promise<string> {
  const { statusCode, response } = await call.then(
    (value) => Promise.reject(new Error(`Not refused: ${JSON.stringify(value)?.slice(0, 300)}`)),
    (error: ClientError) => (error.response ? error : Promise.reject(error)),
  )
  const { error } = response.body
  return `${statusCode} ${error.items?.[0]?.error.type ?? error.type ?? error}`
}

/** A document action as the Studio sends it. */
export function action(name: string, id: string, fields: object = {}): Action {
  const ids = { publishedId: id, draftId: `drafts.${id}` }
  return { actionType: `sanity.action.document.${name}`, ...ids, ...fields } as Action
}

/** A POST whose body is held back until the lake has accepted the request and `meanwhile` has run. */
export function postSlowly(
  url: string,
  headers: Record<string, string>,
  body: string,
  meanwhile: () => unknown,
): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    const options = { method: 'POST', headers: { ...headers, Expect: '100-continue' } }
    const request = httpRequest(url, options, (response) => resolve(response.resume().statusCode))
    request.on('error', reject).on('continue', () => {
      meanwhile()
      request.end(body)
    })
  })
}
