import type { ReactNode } from 'react'
import { filled } from '@/content/text'
import styles from './page-intro.module.css'

interface PageIntroProps {
  /** What the page is called. It is the heading too, unless one has been written. */
  name: string
  heading?: string
  intro?: string
}

export function PageIntro({ name, heading, intro }: PageIntroProps): ReactNode {
  return (
    <div className={`container stack close ${styles.intro}`}>
      {filled(heading) && <p className="eyebrow">{name}</p>}
      <h1>{filled(heading) ?? name}</h1>
      {filled(intro) && <p className="lead">{intro}</p>}
    </div>
  )
}
