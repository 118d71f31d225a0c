// POST /api/answers/{token}: JSON from the page's script, or the form itself when no script runs.
import { z } from 'zod'
import type { ResponseLead } from '@/model/leads/lead'
import type { Answered } from '@/model/questionnaires/response'
import { isFormPost, readFormPairs, readJson } from '../intake/body'
import { answerInJson, Refusal } from '../intake/refusal'
import { answerFormPost } from './form-post'
import { refusalPage } from './refusal-page'
import { saveAnswers } from './save'

const editSchema = z.object({
  changes: z.array(
    z.object({
      field: z.string(),
      values: z.array(z.string()).nullable(),
      seen: z.array(z.string()),
    }),
  ),
  discard: z.string().optional(),
  removeFile: z.string().optional(),
  finish: z.boolean().optional(),
})

export async function answerLink(request: Request, token: string): Promise<Response> {
  if (isFormPost(request)) {
    let posted: URLSearchParams | undefined
    try {
      return await answerFormPost(token, (posted = await readFormPairs(request)))
    } catch (error) {
      return refusalPage(error, posted)
    }
  }
  return answerInJson(async () => {
    const { data } = editSchema.safeParse(await readJson(request))
    if (!data) throw new Refusal(400, 'body.changes is invalid')
    return clientsView(await saveAnswers(token, data))
  })
}

/** All that the holder of a link may know of a lead. Staff's notes and the other links are not in it. */
export function clientsView({
  entries,
  otherEntries,
  files,
  progress,
}: ResponseLead): Answered & { isFinished: boolean } {
  return { entries, otherEntries, files, isFinished: progress === 'finished' }
}
