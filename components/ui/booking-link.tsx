import type { ReactNode } from 'react'
import type { Translate } from '@/wording/translate'

/** Renders nothing unless Site settings has a booking link. */
export function BookingLink({ t, href }: { t: Translate; href?: string }): ReactNode {
  return (
    href && (
      <a href={href} className="button" target="_blank" rel="noopener noreferrer">
        {t('booking.button')}
      </a>
    )
  )
}
