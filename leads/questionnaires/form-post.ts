// Handles a section that a browser without JavaScript has posted, and sends it to the next page.
import type { ResponseLead } from '@/model/leads/lead'
import {
  flattened,
  problemsIn,
  questionAt,
  shownFields,
  type Form,
} from '@/model/questionnaires/answers'
import { readFormFields } from '@/model/questionnaires/form-fields'
import { ANSWER_PAGE, entriesOf, type Change } from '@/model/questionnaires/response'
import { randomId } from '@/platform/random'
import { english } from '@/wording/catalogs'
import { formOf, openLink } from './access'
import { linkEnded, saveAnswers, type Edit } from './save'

export const seeOther = (href: string): Response =>
  new Response(null, { status: 303, headers: { Location: href } })

/** `refusal` names the message about a file that was not added. */
export async function answerFormPost(
  token: string,
  posted: URLSearchParams,
  refusal?: string,
): Promise<Response> {
  const before = (await openLink(token))?.lead
  if (!before) throw linkEnded()
  const lead = await saveAnswers(token, editIn(posted, before, formOf(before, english())))
  return seeOther(nextPage(token, posted, lead, refusal))
}

/** Each button's value is `action` or `action:target`. */
function actionIn(posted: URLSearchParams): [action: string, target: string] {
  const [action = '', target = ''] = (posted.get('action') ?? 'continue').split(':')
  return [action, target]
}

export function editIn(posted: URLSearchParams, lead: ResponseLead, form: Form): Edit {
  const [action, target] = actionIn(posted)
  const fields = readFormFields(posted)
  const changes: Change[] = fields.filter(({ isChanged }) => isChanged)
  const seenIn = (field: string): string[] =>
    fields.find((each) => each.field === field)?.seen ?? []
  if (action === 'clear') changes.push({ field: target, values: [], seen: seenIn(target) })
  if (action === 'add') {
    const first = form.sections
      .flatMap(({ questions }) => questions)
      .find(({ key }) => key === target)?.questions?.[0]
    if (first)
      changes.push({ field: `${target}.${randomId(8)}.${first.key}`, values: [], seen: [] })
  }
  if (action === 'remove') {
    const inRow = [...entriesOf(lead).keys()].filter((field) => field.startsWith(`${target}.`))
    const others = changes.filter(({ field }) => !field.startsWith(`${target}.`))
    return {
      changes: [...others, ...inRow.map((field) => ({ field, values: null, seen: seenIn(field) }))],
    }
  }
  return {
    changes: changes.filter(({ field }) => questionAt(form.sections, field)),
    discard: action === 'discard' ? target : undefined,
    removeFile: action === 'remove-file' ? target : undefined,
    finish: action === 'send',
  }
}

export function nextPage(
  token: string,
  posted: URLSearchParams,
  lead: ResponseLead,
  refusal?: string,
): string {
  const form = formOf(lead, english())
  const [action, target] = actionIn(posted)
  const step = Number(posted.get('step')) || 0
  const page = (at: number, more = ''): string => `${ANSWER_PAGE}${token}?step=${at + 1}${more}`
  if (lead.progress === 'finished') return ANSWER_PAGE + token
  if (refusal) return page(step, `&refusal=${refusal}`)

  const sections = shownFields(form.sections, entriesOf(lead))
  const hasProblems = (at: number): boolean => problemsIn(sections[at] ?? [], form).length > 0
  // A section whose questions are all hidden is passed over.
  const steps = [...sections.keys()].filter((at) => sections[at]!.length > 0)
  if (action === 'send') return page(steps.find(hasProblems) ?? step, '&errors=1')
  if (action === 'back') return page(steps.findLast((at) => at < step) ?? 0)
  if (action === 'go') return page(Number(target) || 0)
  if (action !== 'continue') return page(step)
  // Without JavaScript, a question that depends on an answer on the same page appears only now.
  const asked = readFormFields(posted).map(({ field }) => field)
  const isNew = flattened(sections[step] ?? []).some(
    ({ name, question }) => !question.questions && !asked.includes(name),
  )
  if (isNew) return page(step, '&more=1')
  return hasProblems(step)
    ? page(step, '&errors=1')
    : page(steps.find((at) => at > step) ?? sections.length)
}
