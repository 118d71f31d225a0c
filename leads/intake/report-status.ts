import { setTimeout as sleep } from 'node:timers/promises'
import type { MailState } from '@/calculator/visit'
import { settings } from '@/config/runtime'
import type { Lead } from '@/model/leads/lead'
import { leadsClient } from '../client'
import { answerInJson, Refusal } from './refusal'

/** The pauses between looks at a queued mail, in milliseconds. Another instance may be sending it. */
const PAUSES = [500, 500, 1000, 1000, 2000, 2000, 3000]

/**
 * GET /api/report/status. It waits up to ten seconds for a queued mail's first attempt. It tells
 * nothing else of a lead, and only the sender and staff know a lead's id.
 */
export function answerReportStatus({ url, signal }: Request): Promise<Response> {
  return answerInJson(async () => {
    const id = new URL(url).searchParams.get('id') ?? ''
    let mail = await mailStateOf(id)
    for (const pause of PAUSES) {
      if (mail !== 'queued' || signal.aborted) break
      await sleep(pause)
      mail = await mailStateOf(id)
    }
    return { mail }
  })
}

async function mailStateOf(id: string): Promise<MailState> {
  const lead = /^lead\.[0-9a-f]{32}$/.test(id) ? await readLead(id) : undefined
  if (!lead?.deliveries?.prospectMail) throw new Refusal(404, 'there is no such report')
  const { state, reason } = lead.deliveries.prospectMail
  if (state === 'sent' || state === 'limited') return state
  if (state === 'failed') return 'refused'
  if (state === 'off' || !settings().mail) return 'off'
  // Spam stays queued, so that its sender learns nothing.
  return reason ? 'delayed' : 'queued'
}

function readLead(id: string): Promise<Lead | undefined> {
  return leadsClient()
    .getDocument<Lead>(id)
    .catch(() => {
      throw new Refusal(503, 'the store could not be read; try again shortly')
    })
}
