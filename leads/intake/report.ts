import { REPEAT_HEADER, reportHref, reportStatusHref, STATUS_HEADER } from '@/calculator/addresses'
import type { Answers } from '@/calculator/answers'
import { FieldError, readAnswers, writeAnswers } from '@/calculator/codec'
import { estimate } from '@/calculator/estimate'
import { deriveFactors } from '@/calculator/factors'
import { isPhoneNumber } from '@/calculator/phone'
import { readDate } from '@/calculator/values'
import { settings } from '@/config/runtime'
import { publishedContent } from '@/content/content'
import { routes } from '@/model/routes'
import { dayIn } from '@/model/time-zone'
import { contactFields } from '@/model/contact-form'
import { looksLikeSpam, readField, readJson, type Body } from './body'
import { mailboxOf, storeWithinDailyLimit } from './daily-limit'
import { answerInJson, FieldRefusal } from './refusal'
import { deliveriesFor, enforceRateLimit, leadId } from './store'

const DAY_MILLISECONDS = 24 * 60 * 60_000

const phoneRule = { ...contactFields.phone, required: true, isValid: isPhoneNumber }

/** POST /api/report. The total is computed here, and any total in the request is ignored. */
export function answerReport(request: Request): Promise<Response> {
  return answerInJson(async (headers) => {
    const body = await readJson(request)
    const person = {
      email: readField(body, 'email', contactFields.email),
      name: readField(body, 'name', contactFields.name),
      phone: readField(body, 'phone_number', phoneRule),
    }
    const answers = answersIn(body)
    const fields = {
      kind: 'report',
      status: looksLikeSpam(body) ? 'spam' : 'new',
      ...person,
      answers: writeAnswers(answers),
    } as const
    const _id = leadId(request.headers.get('idempotency-key'), fields)
    enforceRateLimit(request, _id)

    const { lead, isRepeat } = await storeWithinDailyLimit({
      _id,
      ...fields,
      total: Number(estimate(deriveFactors(answers)).total) / 100,
      reportUrl: reportHref({ answers, date: await dateIn(body) }),
      source: { page: routes.calculator },
      mailbox: mailboxOf(person.email),
      deliveries: deliveriesFor(fields),
    })
    headers.set(STATUS_HEADER, reportStatusHref(_id))
    if (isRepeat) headers.set(REPEAT_HEADER, 'true')
    const state = lead.deliveries?.prospectMail?.state
    // Spam gets the same response as a real lead, so that its sender learns nothing.
    const isOff = state === 'off' || !settings().mail
    return { url: lead.reportUrl, mail: isOff ? 'off' : state === 'limited' ? 'limited' : 'queued' }
  })
}

/** The visitor's own date, or else the firm's. Their clock may be wrong, so it must be near UTC's. */
async function dateIn({ date }: Body): Promise<string> {
  const given = typeof date === 'string' && readDate(date).value
  if (given && Math.abs(Date.parse(given) - Date.parse(dayIn('UTC'))) <= DAY_MILLISECONDS)
    return given
  const brand = await publishedContent.brand().catch(() => undefined)
  return dayIn(brand?.timeZone)
}

function answersIn(body: Body): Answers {
  try {
    return readAnswers(body)
  } catch (error) {
    throw error instanceof FieldError ? new FieldRefusal(error.key, error.problem) : error
  }
}
