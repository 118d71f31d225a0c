// Stores the answer to a dialog, in one transaction.
import type { SanityClient } from '@sanity/client'
import { changesBetween, readPublication, type Publication } from '@/model/publishing/publication'
import type { Step } from '@/model/publishing/visibility'
import { propose, type Context, type Request } from '@/model/publishing/workflow-requests'
import { randomHex } from './random-hex'

export type Asker = Omit<Context, 'now' | 'revision'>

/** The worker or a colleague may write between the read and the transaction. */
const ATTEMPTS = 3

/** `reasonOf` shows the message of an error that has a status. */
const refusal = (message: string): Error => Object.assign(new Error(message), { statusCode: 409 })

const outline = (steps: Step[]): string =>
  steps.map(({ kind, at, isCutOff }) => `${kind} ${at} ${isCutOff}`).join()

/** What a dialog shows while it asks. */
export function preview(
  publication: Publication,
  request: Request,
  asker: Asker,
): ReturnType<typeof propose> {
  return propose(publication, request, { ...asker, now: Date.now(), revision: 'preview' })
}

/** `seen` is the document as the dialog knew it. Nothing is stored that the dialog did not show. */
export async function commit(
  client: SanityClient,
  seen: Publication,
  request: Request,
  asker: Asker,
): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    const stored = await readPublication(client, seen.id, seen.records)
    const context = { ...asker, now: Date.now(), revision: randomHex(16) }
    const { next, steps, problem } = propose(stored, request, context)
    if (problem) throw refusal(problem)
    const showsSteps = !('note' in request)
    if (showsSteps && outline(steps) !== outline(propose(seen, request, context).steps)) {
      throw refusal('Someone has just changed what is scheduled. Check this again.')
    }
    const changes = changesBetween(stored, next)
    if (changes.length === 0) return
    try {
      await client.mutate(changes, { transactionId: context.revision, returnDocuments: false })
      return
    } catch (error) {
      if (attempt === ATTEMPTS || ![404, 409].includes(Object(error).statusCode)) throw error
    }
  }
}
