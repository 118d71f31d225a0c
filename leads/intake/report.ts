import { REPEAT_HEADER, reportHref, reportStatusHref, STATUS_HEADER } from '@/calculator/addresses'
import { FieldError, readAnswers, readQuery, writeAnswers, type Pricing } from '@/calculator/codec'
import { estimate } from '@/calculator/estimate'
import { deriveFactors } from '@/calculator/factors'
import { readDate } from '@/calculator/values'
import { isPhoneNumber } from '@/calculator/world-phone'
import { settings } from '@/config/runtime'
import { pricingOf } from '@/content/calculator'
import { publishedContent } from '@/content/content'
import { routes } from '@/model/urls/routes'
import { dayIn } from '@/model/locale/time-zone'
import { contactFields } from '@/model/leads/contact-form'
import { looksLikeSpam, readField, readJson, type Body } from './body'
import { mailboxOf, storeWithinDailyLimit } from './daily-limit'
import { answerInJson, FieldRefusal, Refusal } from './refusal'
import { arrivalOf } from './source'
import { deliveriesFor, enforceRateLimit, leadId, orUnavailable } from './store'
import { describeProblem } from '@/calculator/field-problem'
import { scaleOf } from '@/calculator/scale'
import { english } from '@/wording/catalogs'

const DAY_MILLISECONDS = 24 * 60 * 60_000

/** POST /api/report. The total is computed here, and any in the request is ignored. */
export function answerReport(request: Request): Promise<Response> {
  return answerInJson(async (headers) => {
    const body = await readJson(request)
    const [page, published, { country, timeZone }] = await orUnavailable(() =>
      Promise.all([
        publishedContent.page('calculatorPage'),
        pricingOf(publishedContent),
        publishedContent.brand(),
      ]),
    )
    if (page.hidden === true) throw new Refusal(404, 'the calculator is switched off')
    const isValid = (phone: string): boolean => isPhoneNumber(phone, country)
    const person = {
      email: readField(body, 'email', contactFields.email),
      name: readField(body, 'name', contactFields.name),
      phone:
        readField(body, 'phone_number', {
          ...contactFields.phone,
          required: page.isPhoneOptional !== true,
          isValid,
        }) || undefined,
      company: readField(body, 'company', contactFields.company) || undefined,
    }
    const pricing = refusingBadValues(() => pricingIn(body, published))
    const answers = refusingBadValues(() => readAnswers(body, scaleOf(pricing)))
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
      total: Number(estimate(deriveFactors(answers, {}, pricing), pricing.currency).total) / 100,
      currency: pricing.currency,
      reportUrl: reportHref({ answers, ...pricing, date: dateIn(body, timeZone) }),
      source: { page: routes.calculator, ...(await arrivalOf(request, body, routes.calculator)) },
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

/**
 * The published currency and rates. If the firm has changed its currency since the visitor began,
 * their amounts are still in the earlier one, so the rates that their page had are used.
 */
function pricingIn({ pricing }: Body, published: Pricing): Pricing {
  if (typeof pricing !== 'string') return published
  const { currency, rates } = readQuery(new URLSearchParams(pricing))
  return currency === published.currency ? published : { currency, rates }
}

function refusingBadValues<Value>(read: () => Value): Value {
  try {
    return read()
  } catch (error) {
    if (!(error instanceof FieldError)) throw error
    throw new FieldRefusal(error.key, describeProblem(error, english()))
  }
}
