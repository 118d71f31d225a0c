// POST /api/form/{path}: a questionnaire that someone answers without a personal link.
import { contentClient } from '@/content/client'
import { publishedContent, type RoutedDocument } from '@/content/content'
import { plain } from '@/content/text'
import { contactFields } from '@/model/leads/contact-form'
import type { ResponseLead } from '@/model/leads/lead'
import {
  problemsIn,
  shownFields,
  type AnswerProblem,
  type Entries,
  type Form,
} from '@/model/questionnaires/answers'
import { entriesFromJson, WrongType } from '@/model/questionnaires/json'
import { readSections } from '@/model/questionnaires/questions'
import { ANSWER_API, asStored, tokenFor, type ResponseLink } from '@/model/questionnaires/response'
import { outsideFormUrl } from '@/model/questionnaires/outside-form'
import { decodePath } from '@/model/urls/routes'
import { HOUR } from '@/platform/job'
import { hashSecret, randomSecret } from '@/platform/random'
import { english } from '@/wording/catalogs'
import {
  isFormPost,
  looksLikeSpam,
  readField,
  readFormPairs,
  readJson,
  type Body,
} from '../intake/body'
import { answerInJson, FieldRefusal, Refusal } from '../intake/refusal'
import { enforceRateLimit, leadId, orUnavailable, storeLead } from '../intake/store'
import { formOf } from './access'
import { editIn, nextPage, seeOther } from './form-post'
import { refusalPage } from './refusal-page'
import { edited, finished } from './save'

/** How long a visitor without an invitation can get their PDF or, without JavaScript, go on answering. */
const UNINVITED_HOURS = 48

export async function answerPublicForm(request: Request, path: string): Promise<Response> {
  if (!isFormPost(request)) return answerInJson((headers) => takeAnswers(request, path, headers))
  let posted: URLSearchParams | undefined
  try {
    return await startResponse(request, path, (posted = await readFormPairs(request)))
  } catch (error) {
    return refusalPage(error, posted)
  }
}

async function takeAnswers(request: Request, path: string, headers: Headers): Promise<void> {
  const body = await readJson(request)
  const questionnaire = await questionnaireAt(path, body.revision)
  const name = readField(body, 'name', contactFields.name)
  const email = readField(body, 'email', contactFields.email)
  const entries = asStored(validEntries({ ...questionnaire, takesFiles: false }, body.answers))
  const key = request.headers.get('idempotency-key') || randomSecret()
  const fields = { ...uninvited(body), name, email, questionnaire, entries }
  const _id = leadId(key, fields)
  enforceRateLimit(request, _id)
  // Made from the request, so that a repeat is given a link that works too.
  const secret = hashSecret(JSON.stringify(['receipt', key, fields]))
  await storeLead(finished({ _id, ...fields, links: [shortLink(secret)] }))
  headers.set('Receipt', `${ANSWER_API}${tokenFor(_id, secret)}/pdf`)
}

/** Without JavaScript nothing else can hold the answers between pages, so the first one starts a response. */
async function startResponse(
  request: Request,
  path: string,
  posted: URLSearchParams,
): Promise<Response> {
  const body = Object.fromEntries(posted)
  const questionnaire = await questionnaireAt(path, body.revision)
  const [_id, secret] = [leadId(null, {}), randomSecret()]
  const empty = {
    _id,
    ...uninvited(body),
    questionnaire,
    links: [shortLink(secret)],
  } as ResponseLead
  const form = formOf(empty, english())
  const lead = { ...empty, ...edited(empty, form, editIn(posted, empty, form)) }
  enforceRateLimit(request, _id)
  await storeLead(lead)
  return seeOther(nextPage(tokenFor(_id, secret), posted, lead))
}

function uninvited(body: Body): Pick<ResponseLead, 'kind' | 'status' | 'progress' | 'isUninvited'> {
  const status = looksLikeSpam(body) ? 'spam' : 'contacted'
  return { kind: 'questionnaire', status, progress: 'started', isUninvited: true }
}

const shortLink = (secret: string): ResponseLink => ({
  hash: hashSecret(secret),
  expiresAt: new Date(Date.now() + UNINVITED_HOURS * HOUR).toISOString(),
})

/** `revision` is the version that the visitor's page showed, which staff may have edited since. */
async function questionnaireAt(
  segment: string,
  revision: unknown,
): Promise<ResponseLead['questionnaire']> {
  const [current, { language }] = await orUnavailable(async () => {
    const catalog = await publishedContent.catalog('externalForm')
    const path = catalog.formerlyAt(decodePath(segment))?.path ?? decodePath(segment)
    return Promise.all([publishedContent.document('externalForm', path), publishedContent.brand()])
  })
  const isOpen = (form: typeof current): boolean =>
    Boolean(form) &&
    form?.invitedOnly !== true &&
    !outsideFormUrl(form?.form_url) &&
    readSections(form?.sections).length > 0
  if (!current || !isOpen(current)) throw new Refusal(404, 'there is no such questionnaire')
  const { id, title } = current.address
  const isEarlier =
    typeof revision === 'string' && /^[\w.-]{1,128}$/.test(revision) && revision !== current._rev
  const earlier = isEarlier ? await versionOf(id, revision) : undefined
  const asked = earlier && isOpen(earlier) ? earlier : current
  return { id, title: plain(asked.name) || title, language, sections: readSections(asked.sections) }
}

/** Undefined if the store no longer has that version. */
async function versionOf(
  id: string,
  revision: string,
): Promise<RoutedDocument<'externalForm'> | undefined> {
  const client = contentClient()
  const uri = `/data/history/${client.config().dataset}/documents/${id}`
  return (await client.request({ uri, query: { revision } }).catch(() => undefined))?.documents?.[0]
}

function validEntries(form: Form, answers: unknown): Entries {
  try {
    const entries = entriesFromJson(form, answers)
    const [problem] = problemsIn(shownFields(form.sections, entries).flat(), form)
    if (problem) throw new FieldRefusal(`answers.${problem.field.name}`, describe(problem))
    return entries
  } catch (error) {
    throw error instanceof WrongType ? new FieldRefusal(error.path, error.problem) : error
  }
}

function describe({ reason, limit = 0 }: AnswerProblem): string {
  return {
    required: 'is required',
    tooLong: `is longer than ${limit.toLocaleString('en-US')} characters`,
    number: 'must be a number',
    date: 'must be a date such as 2027-03-25',
    option: 'must be one of the options',
    tooManyRows: `has more than ${limit} rows`,
    email: 'is invalid',
  }[reason]
}
