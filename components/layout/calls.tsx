import type { ReactNode } from 'react'
import { linkResolver } from '@/content/links/links'
import { pageContent, pageSettings } from '@/content/page-content'
import { routes } from '@/model/urls/routes'
import { filled } from '@/content/text'
import styles from './calls.module.css'

/** The headings and button labels are defaults, for when the settings have none. */
const calls = {
  contactCall: {
    heading: 'Any questions?',
    button: 'Contact us',
    href: routes.contact,
    className: 'on-dark',
  },
  calculatorCall: {
    heading: 'What would ransomware cost you?',
    button: 'Open the calculator',
    href: routes.calculator,
    className: styles.quiet,
  },
}

export async function CallToAction({ name }: { name: keyof typeof calls }): Promise<ReactNode> {
  const { heading, button, href, className } = calls[name]
  const resolve = await linkResolver(await pageContent())
  if (!resolve({ href })) return null
  const words = (await pageSettings())[name]
  return (
    <div className={`screen-only row ${styles.call} ${className}`}>
      <div>
        <h2>{filled(words?.heading) ?? heading}</h2>
        {filled(words?.text) && <p>{words?.text}</p>}
      </div>
      <a href={href} className="button">
        {filled(words?.buttonLabel) ?? button}
      </a>
    </div>
  )
}
