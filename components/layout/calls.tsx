import type { ReactNode } from 'react'
import { linkResolver } from '@/content/links/links'
import { pageContent, pageSettings, pageWords } from '@/content/page-content'
import { routes } from '@/model/urls/routes'
import { filled } from '@/content/text'
import styles from './calls.module.css'

/** The headings and button labels are defaults, for when the settings have none. */
const calls = {
  contactCall: {
    heading: 'call.contactHeading',
    button: 'call.contactButton',
    href: routes.contact,
    className: 'on-dark',
  },
  calculatorCall: {
    heading: 'call.calculatorHeading',
    button: 'call.calculatorButton',
    href: routes.calculator,
    className: styles.quiet,
  },
} as const

export async function CallToAction({ name }: { name: keyof typeof calls }): Promise<ReactNode> {
  const t = await pageWords()
  const { heading, button, href, className } = calls[name]
  const resolve = await linkResolver(await pageContent())
  if (!resolve({ href })) return null
  const words = (await pageSettings())[name]
  return (
    <div className={`screen-only row ${styles.call} ${className}`}>
      <div>
        <h2>{filled(words?.heading) ?? t(heading)}</h2>
        {filled(words?.text) && <p>{words?.text}</p>}
      </div>
      <a href={href} className="button">
        {filled(words?.buttonLabel) ?? t(button)}
      </a>
    </div>
  )
}
