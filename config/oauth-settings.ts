// How the site signs in to Microsoft 365 or Google Workspace to send mail. docs/owners/mail.md has the steps.
import { z } from 'zod'
import { address, isLoopback, neededBy, oneWord } from './setting-rules'

export const oauthVariables = z.object({
  SMTP_OAUTH_CLIENT_ID: oneWord.optional(),
  SMTP_OAUTH_CLIENT_SECRET: oneWord.optional(),
  SMTP_OAUTH_TENANT: z
    .string()
    .regex(/^\w[\w.-]*$/, 'must be the directory (tenant) ID, or the tenant’s domain')
    .optional(),
  SMTP_OAUTH_REFRESH_TOKEN: oneWord.optional(),
  SMTP_OAUTH_TOKEN_URL: address(/^https?$/, 'https://example.com/token')
    .refine((url) => /^https:/i.test(url) || isLoopback(url), 'must begin with https://')
    .optional(),
})

export interface OAuth {
  tokenUrl: string
  /** What is posted there to get an access token. */
  form: Record<string, string>
}

export function oauthSettings(env: z.output<typeof oauthVariables>): OAuth | undefined {
  const given = oauthVariables.keyof().options.find((name) => env[name])
  if (!given) return undefined
  const { SMTP_OAUTH_TENANT: tenant, SMTP_OAUTH_REFRESH_TOKEN: refreshToken } = env
  const client = {
    client_id: neededBy(given, 'SMTP_OAUTH_CLIENT_ID', env.SMTP_OAUTH_CLIENT_ID),
    client_secret: neededBy(given, 'SMTP_OAUTH_CLIENT_SECRET', env.SMTP_OAUTH_CLIENT_SECRET),
  }
  if (refreshToken && !tenant) {
    return {
      tokenUrl: env.SMTP_OAUTH_TOKEN_URL ?? 'https://oauth2.googleapis.com/token',
      form: { ...client, grant_type: 'refresh_token', refresh_token: refreshToken },
    }
  }
  if (tenant && !refreshToken) {
    const scope = 'https://outlook.office365.com/.default'
    return {
      tokenUrl:
        env.SMTP_OAUTH_TOKEN_URL ?? `https://login.microsoftonline.com/${tenant}/oauth2/v2.0/token`,
      form: { ...client, grant_type: 'client_credentials', scope },
    }
  }
  if (tenant)
    throw new Error(
      'The setting SMTP_OAUTH_TENANT is for Microsoft, and SMTP_OAUTH_REFRESH_TOKEN for Google. Remove one.',
    )
  throw new Error(
    `The setting ${given} needs either SMTP_OAUTH_TENANT (Microsoft) or SMTP_OAUTH_REFRESH_TOKEN (Google).`,
  )
}
