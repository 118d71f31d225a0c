import type { ReactNode } from 'react'
import { Icon, type IconName } from '@/components/ui/icon'
import { Picture } from '@/components/ui/picture'
import { describeImage, type ImageSource } from '@/content/images'
import type { Code } from '@/content/sanity.types'
import { filled } from '@/content/text'
import styles from './blocks.module.css'

const COLUMN_WIDTH = 680

export function ImageBlock({ value }: { value: ImageSource & { caption?: string } }): ReactNode {
  if (!describeImage(value, { maxWidth: COLUMN_WIDTH })) return null
  return (
    <figure className={styles.image}>
      <Picture image={value} maxWidth={COLUMN_WIDTH} />
      {filled(value.caption) && <figcaption>{value.caption}</figcaption>}
    </figure>
  )
}

const note = { label: 'Note', icon: 'info' } as const
const tones = new Map<unknown, { label: string; icon: IconName }>([
  ['tip', { label: 'Tip', icon: 'check' }],
  ['warning', { label: 'Warning', icon: 'warning' }],
])

export function CalloutBlock({
  tone,
  children,
}: {
  tone: unknown
  children: ReactNode
}): ReactNode {
  const { label, icon } = tones.get(tone) ?? note
  return (
    <div role="note" className={styles.callout} data-tone={label.toLowerCase()}>
      <p className={styles.tone}>
        <Icon name={icon} size={18} />
        {label}
      </p>
      {children}
    </div>
  )
}

export function CodeBlock({ value }: { value: Code }): ReactNode {
  if (!filled(value.code)) return null
  return (
    <pre role="group" tabIndex={0} aria-label="Code" className={`on-dark ${styles.code}`}>
      <code>{value.code}</code>
    </pre>
  )
}
