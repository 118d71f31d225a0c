import type { ReactNode } from 'react'
import { SiteLink } from '@/components/ui/site-link'
import type { SiteSettings } from '@/content/content'
import { routes } from '@/model/routes'
import { filled } from '@/content/text'
import styles from './calls.module.css'

export function ContactCall({ settings }: { settings: SiteSettings }): ReactNode {
  return (
    <Call
      words={settings.contactCall}
      heading="Any questions?"
      button="Contact us"
      href={routes.contact}
      className="on-dark"
    />
  )
}

export function CalculatorCall({ settings }: { settings: SiteSettings }): ReactNode {
  return (
    <Call
      words={settings.calculatorCall}
      heading="What would ransomware cost you?"
      button="Open the calculator"
      href={routes.calculator}
      className={styles.quiet}
    />
  )
}

interface CallProps {
  words: SiteSettings['contactCall']
  /** The default heading and button label, used when the settings have none. */
  heading: string
  button: string
  href: string
  className?: string
}

function Call({ words, heading, button, href, className }: CallProps): ReactNode {
  return (
    <div className={`screen-only ${styles.call} ${className}`}>
      <div>
        <h2>{filled(words?.heading) ?? heading}</h2>
        {filled(words?.text) && <p>{words?.text}</p>}
      </div>
      <SiteLink href={href} className="button">
        {filled(words?.buttonLabel) ?? button}
      </SiteLink>
    </div>
  )
}
