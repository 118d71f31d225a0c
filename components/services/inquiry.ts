import type { Service } from '@/content/content'
import { filled, plain } from '@/content/text'
import type { Translate } from '@/wording/translate'

export const nameOf = ({ name }: Partial<Service>, t: Translate): string =>
  filled(name) ?? t('services.untitled')

export const invitationOf = ({ overlayText }: Partial<Service>, t: Translate): string =>
  filled(overlayText) ?? t('services.ask')

/** A link's attributes. The contact form reads them, and types the message. */
export function inquiryLink(service: Partial<Service>, t: Translate): Record<string, string> {
  const name = plain(nameOf(service, t))
  return {
    href: '#contact',
    'data-message': plain(service.message) || t('services.message', { name }),
    'data-service': name,
  }
}
