import type { Service } from '@/content/content'
import { filled, plain } from '@/content/text'

export const nameOf = ({ name }: Partial<Service>): string => filled(name) ?? 'Untitled service'

export const invitationOf = ({ overlayText }: Partial<Service>): string =>
  filled(overlayText) ?? 'Ask us about this'

/** A link's attributes. The contact form reads them, and types the message. */
export function inquiryLink(service: Partial<Service>): Record<string, string> {
  const name = plain(nameOf(service))
  return {
    href: '#contact',
    'data-message': plain(service.message) || `I would like to know more about ${name}.`,
    'data-service': name,
  }
}
