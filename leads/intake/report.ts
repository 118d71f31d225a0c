import { REPEAT_HEADER, reportHref, reportStatusHref, STATUS_HEADER } from '@/calculator/addresses'
import type { Answers } from '@/calculator/answers'
import { FieldError, readAnswers, writeAnswers } from '@/calculator/codec'
import { estimate } from '@/calculator/estimate'
import { deriveFactors } from '@/calculator/factors'
import { readDate } from '@/calculator/values'
import { isPhoneNumber } from '@/calculator/world-phone'
import { settings } from '@/config/runtime'
import { isCalculatorHidden, pricingOf } from '@/content/calculator'
import { publishedContent } from '@/content/content'
import { routes } from '@/model/urls/routes'
import { dayIn } from '@/model/locale/time-zone'
import { contactFields } from '@/model/leads/contact-form'
import { looksLikeSpam, readField, readJson, type Body } from './body'
import { mailboxOf, storeWithinDailyLimit } from './daily-limit'
import { answerInJson, FieldRefusal, Refusal } from './refusal'
import { arrivalIn } from './source'
import { deliveriesFor, enforceRateLimit, leadId, orUnavailable } from './store'

const DAY_MILLISECONDS = 24 * 60 * 60_000

/** POST /api/report. The total is computed here, at the published rates. Any in the request are ignored. */
export function answerReport(request: Request): Promise<Response> {
  return answerInJson(async (headers) => {
    const body = await readJson(request)
    const [isHidden, pricing, { country, timeZone }] = await orUnavailable(() =>
      Promise.all([
        isCalculatorHidden(publishedContent),
        pricingOf(publishedContent),
        publishedContent.brand(),
      ]),
    )
    if (isHidden) throw new Refusal(404, 'the calculator is switched off')
    const isValid = (phone: string): boolean => isPhoneNumber(phone, country)
    const person = {
      email: readField(body, 'email', contactFields.email),
      name: readField(body, 'name', contactFields.name),
      phone: readField(body, 'phone_number', { ...contactFields.phone, required: true, isValid }),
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
      total: Number(estimate(deriveFactors(answers, {}, pricing.rates)).total) / 100,
      currency: pricing.currency,
      reportUrl: reportHref({ answers, ...pricing, date: dateIn(body, timeZone) }),
      source: { page: routes.calculator, ...(await arrivalIn(body)) },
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
function dateIn({ date }: Body, timeZone?: string): string {
  const given = typeof date === 'string' && readDate(date).value
  if (given && Math.abs(Date.parse(given) - Date.parse(dayIn('UTC'))) <= DAY_MILLISECONDS)
    return given
  return dayIn(timeZone)
}

function answersIn(body: Body): Answers {
  try {
    return readAnswers(body)
  } catch (error) {
    throw error instanceof FieldError ? new FieldRefusal(error.key, error.problem) : error
  }
}
