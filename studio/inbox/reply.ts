import type { Lead } from '@/model/leads/lead'

/** Windows does not pass a longer link to a mail program. */
const MAX_LINK_LENGTH = 2000

export function mailto(email: string): string {
  return `mailto:${encodeURIComponent(email).replace('%40', '@')}`
}

/** Opens a reply in the owner's own mail program, quoting as much of the message as a link holds. */
export function replyHref({ kind, email, source, questionnaire, message = '' }: Lead): string {
  const about = source?.service ? ` about ${source.service}` : ''
  const subject =
    kind === 'report'
      ? 'Your ransomware cost report'
      : questionnaire
        ? questionnaire.title
        : `Re: Your message${about}`
  const link = `${mailto(email)}?subject=${encodeURIComponent(subject)}`
  if (!message) return link

  let quoting = `${link}&body=${encodeURIComponent('\r\n\r\n> ')}`
  for (const character of String(message).toWellFormed()) {
    const next = encodeURIComponent(character === '\n' ? '\r\n> ' : character)
    if (quoting.length + next.length > MAX_LINK_LENGTH - '...'.length) return `${quoting}...`
    quoting += next
  }
  return quoting
}
