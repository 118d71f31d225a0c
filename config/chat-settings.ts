import { z } from 'zod'
import { address, neededBy } from './setting-rules'

const hosts = {
  slack: /(^|\.)slack(-gov)?\.com$/,
  teams: /\.(logic\.azure|powerplatform|webhook\.office)\.com$/,
}

export type ChatFormat = keyof typeof hosts

export const chatVariables = z.object({
  CHAT_WEBHOOK_URL: address(/^https?$/, 'https://hooks.slack.com/services/…').optional(),
  CHAT_FORMAT: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['slack', 'teams'], 'must be slack or teams'))
    .optional(),
})

export function chatSettings({
  CHAT_WEBHOOK_URL: url,
  CHAT_FORMAT: given,
}: z.output<typeof chatVariables>): { url: string; format: ChatFormat } | undefined {
  if (!url) return undefined
  const told = (['slack', 'teams'] as const).find((name) => hosts[name].test(new URL(url).hostname))
  return {
    url,
    format: neededBy(
      'CHAT_WEBHOOK_URL',
      'CHAT_FORMAT (slack or teams) for this URL',
      given ?? told,
    ),
  }
}

export const RETIRED_CONNECTOR =
  'CHAT_WEBHOOK_URL is an Office 365 connector, which Microsoft has retired'

/** Such a URL may still answer 200, and posts nothing. It is no reason to keep the site from starting. */
export function isRetiredConnector(url: string): boolean {
  return /(^outlook|\.webhook)\.office(365)?\.com$/.test(new URL(url).hostname)
}
