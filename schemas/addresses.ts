// Validation messages for web addresses, each saying how to fix the problem.
import { httpsUrl, safeHref } from '@/model/rich-text/embeds'
import { profileUrl } from '@/model/social-links'

export function formAddressProblem(address: string | undefined): string | undefined {
  if (httpsUrl(address)) return undefined
  const typed = address?.trim() ?? ''
  if (/^http:\/\//i.test(typed)) {
    return 'Answers sent to an http:// URL are not encrypted. Change the start to https://, or ask your forms service for a secure URL.'
  }
  if (typed.startsWith('<')) {
    return 'This embed code holds no frame. Paste the form’s link, or the code that starts with <iframe.'
  }
  return 'Paste the form’s URL, which starts with https://.'
}

export function linkProblem(address: string | undefined): string | undefined {
  if (safeHref(address)) return undefined
  const typed = address?.trim() ?? ''
  return /^[^\s@:/]+@[^\s@]+$/.test(typed)
    ? `For an email address, write mailto:${typed}`
    : 'Start the URL with https://, or with / for a page of this site.'
}

/** An empty row is no problem: the site leaves it out. */
export function profileProblem(address: string | null): string | undefined {
  const typed = address?.trim()
  if (!typed || profileUrl(typed)) return undefined
  return `“${typed}” is not a web address. Open your profile and copy its URL, which starts with https://.`
}
