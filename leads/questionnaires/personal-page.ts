import { isAnswered, problemsIn, shownFields, type Form } from '@/model/questionnaires/answers'
import { fileRefusals, type FileRefusal } from '@/model/questionnaires/refusals'
import { ANSWER_API, entriesOf } from '@/model/questionnaires/response'
import { randomId } from '@/platform/random'
import type { Translate } from '@/wording/translate'
import { formOf, openLink } from './access'
import { clientsView } from './link-route'

interface PersonalPage {
  title: string
  id: string
  api: string
  form: Form
  saved: ReturnType<typeof clientsView>
  blankRow: string
  start: { step: number; showsErrors: boolean; hasMore: boolean; refusal?: FileRefusal }
}

/** What a personal link shows. It writes nothing, so a mail scanner that opens the link changes nothing. */
export async function personalPage(
  token: string,
  query: Record<string, unknown>,
  t: Translate,
): Promise<PersonalPage | undefined> {
  const { lead } = (await openLink(token)) ?? {}
  if (!lead) return undefined
  const form = formOf(lead, t)
  const sections = shownFields(form.sections, entriesOf(lead))
  // Someone who comes back starts at the first section that still needs answers.
  const open = sections.findIndex(
    (fields) =>
      fields.length > 0 && (!fields.some(isAnswered) || problemsIn(fields, form).length > 0),
  )
  const asked = Number(query.step) - 1
  const step =
    Number.isInteger(asked) && asked >= 0 && asked <= sections.length
      ? asked
      : open < 0
        ? sections.length
        : open
  return {
    title: lead.questionnaire.title,
    id: lead._id,
    api: ANSWER_API + token,
    form,
    saved: clientsView(lead),
    // Random, so that two people who each start a group's first row get a row each.
    blankRow: randomId(8),
    start: {
      step,
      showsErrors: 'errors' in query,
      hasMore: 'more' in query,
      refusal: fileRefusals.find((each) => each === query.refusal),
    },
  }
}
