import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseEnv } from 'node:util'
import { z } from 'zod'
// A relative path, because Cypress loads this file and does not know the `@/` alias.
import { decodeText } from '../platform/decode-text'
import { backupSettings, backupVariables } from './backup-settings'
import { chatSettings, chatVariables } from './chat-settings'
import { oauthSettings, oauthVariables } from './oauth-settings'
import { address, neededBy, oneWord, wholeNumber } from './setting-rules'

type Variables = Record<string, string | undefined>

const datasetName = z
  .string()
  .regex(/^[a-z0-9][a-z0-9_-]{0,63}$/, 'must be up to 64 lower-case letters, digits, "_" or "-"')

const mailboxes = z.string().regex(/^.*[^\s@]@[^\s@].*$/, 'must hold an email address')

const variables = z.object({
  PORT: wholeNumber(1, 65535).default(3000),
  HOST: z
    .string()
    .regex(/^([\w.-]+|[\da-f.]*:[\da-f.]*:[\da-f:.]*)$/i, 'must be a host name or an IP address')
    .default('127.0.0.1'),
  DATA_DIR: z.string().default('./data'),
  SITE_URL: address(/^https?$/, 'https://example.com')
    .refine(
      (text) => /^[^/]+\/\/[^/?#@]+\/*$/.test(text),
      'must have no path, as in https://example.com',
    )
    .optional(),
  TRUST_PROXY: wholeNumber(0, 20).optional(),
  SMTP_URL: address(/^smtps?$/, 'smtps://user:password@mail.example.com').optional(),
  MAIL_FROM: mailboxes.optional(),
  MAIL_TO: mailboxes.optional(),
  ...oauthVariables.shape,
  ...backupVariables.shape,
  LEAD_WEBHOOK_URL: address(/^https?$/, 'https://example.com/hook').optional(),
  LEAD_WEBHOOK_SECRET: z.string().optional(),
  ...chatVariables.shape,
  LEAD_RATE_LIMIT: wholeNumber(0, 1_000_000).default(20),
  SANITY_PROJECT_ID: z
    .string()
    .regex(/^[a-z0-9-]+$/i, 'must be letters, digits or "-"')
    .optional(),
  SANITY_API_TOKEN: oneWord.optional(),
  SANITY_DATASET: datasetName.default('production'),
  SANITY_LEADS_DATASET: datasetName.default('leads'),
  SANITY_API_HOST: address(/^https?$/, 'https://example.com/lake').optional(),
})

export const settingNames = Object.keys(variables.shape)

const settings = variables.transform((env) => ({
  port: env.PORT,
  host: env.HOST,
  dataDir: resolve(env.DATA_DIR),
  /** An origin: no path and no closing slash. */
  siteUrl: new URL(env.SITE_URL ?? `http://localhost:${env.PORT}`).origin,
  /** The server itself speaks no TLS, so an https URL means that a proxy stands in front. */
  trustProxy: env.TRUST_PROXY ?? (/^https:/i.test(env.SITE_URL ?? '') ? 1 : 0),
  leadRateLimit: env.LEAD_RATE_LIMIT,
  mail: env.SMTP_URL
    ? { smtpUrl: env.SMTP_URL, from: env.MAIL_FROM, to: env.MAIL_TO, oauth: oauthSettings(env) }
    : undefined,
  backups: backupSettings(env, env.DATA_DIR),
  webhook: env.LEAD_WEBHOOK_URL
    ? { url: env.LEAD_WEBHOOK_URL, secret: env.LEAD_WEBHOOK_SECRET }
    : undefined,
  chat: chatSettings(env),
  dataset: env.SANITY_DATASET,
  leadsDataset: env.SANITY_LEADS_DATASET,
  /** Absent when the store is embedded. */
  hosted: env.SANITY_PROJECT_ID
    ? {
        projectId: env.SANITY_PROJECT_ID,
        token: env.SANITY_API_TOKEN,
        apiHost: env.SANITY_API_HOST?.replace(/\/+$/, ''),
      }
    : undefined,
}))

export type Settings = z.output<typeof settings>

/** Throws a message that names the bad setting. It never repeats the value, which may be secret. */
export function parseSettings(given: Variables): Settings {
  const filled = settingNames.map((name) => [name, given[name]?.trim() || undefined])
  const { data, error } = settings.safeParse(Object.fromEntries(filled))
  if (error) {
    const [issue] = error.issues
    throw new Error(`The setting ${String(issue?.path[0])} ${issue?.message}.`)
  }
  if (data.dataset === data.leadsDataset) {
    throw new Error('The setting SANITY_LEADS_DATASET must differ from SANITY_DATASET.')
  }
  if (given.SMTP_OAUTH_CLIENT_ID?.trim()) neededBy('SMTP_OAUTH_CLIENT_ID', 'SMTP_URL', data.mail)
  if (given.SANITY_API_HOST?.trim() && !data.hosted) {
    throw new Error(
      'The setting SANITY_API_HOST needs SANITY_PROJECT_ID ("local" for another instance).',
    )
  }
  return data
}

/** Environment variables override the file. */
export function loadSettings(envFile = '.env', environment: Variables = process.env): Settings {
  return parseSettings({ ...readEnvFile(envFile), ...environment })
}

function readEnvFile(file: string): Variables {
  try {
    const text = decodeText(readFileSync(/* turbopackIgnore: true */ file))
      .replace(/\r\n?/g, '\n')
      .replace(/^[ \t]+/gm, '')
    refuseCutValues(text)
    return parseEnv(text) as Variables
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return {}
    throw error
  }
}

/** Node takes any `#` outside quotes for a comment, and would silently cut a secret short there. */
function refuseCutValues(text: string): void {
  for (const [, name = ''] of text.matchAll(/^(?:export +)?(\w+) *= *[^\s'"`#][^#\n]*(?<!\s)#/gm)) {
    if (settingNames.includes(name))
      throw new Error(`The setting ${name} holds a #, so its value needs single quotes around it.`)
  }
}
