import { httpsUrl } from '../rich-text/embeds'

/** The form service's page that a questionnaire shows in a frame, in place of its own questions. */
export const outsideFormUrl = (stored: unknown): URL | undefined =>
  httpsUrl(typeof stored === 'string' ? stored.trim() : undefined)
