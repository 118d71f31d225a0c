import type { PortableTextTypeComponent } from '@portabletext/react'
import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { Picture } from '@/components/ui/picture'
import { describeImage, type ImageSource } from '@/content/pictures/images'
import { blocksOf } from '@/content/rich-text/blocks'
import type { Callout, Code } from '@/content/sanity.types'
import { filled } from '@/content/text'
import type { BlockType } from '@/model/rich-text/blocks'
import styles from './blocks.module.css'
import { SocialPostBlock, VideoBlock } from './embeds'
import { InnerText } from './inner-text'
import { ButtonBlock, FileBlock, PeopleBlock, QuestionsBlock, QuotationBlock } from './page-blocks'
import { TableBlock } from './table'
import { pageWords } from '@/content/page-content'

export const blockComponents: Record<BlockType, PortableTextTypeComponent> = {
  image: ImageBlock,
  callout: CalloutBlock,
  table: TableBlock,
  button: ButtonBlock,
  file: FileBlock,
  quotation: QuotationBlock,
  questions: QuestionsBlock,
  people: PeopleBlock,
  code: CodeBlock,
  video: VideoBlock,
  socialPost: SocialPostBlock,
  // `blocksOf` has already turned a numbering block into the next list item's number.
  numbering: () => null,
  divider: () => <hr />,
}

const COLUMN_WIDTH = 680

function ImageBlock({ value }: { value: ImageSource & { caption?: string } }): ReactNode {
  if (!describeImage(value, { maxWidth: COLUMN_WIDTH })) return null
  return (
    <figure className={styles.image}>
      <Picture image={value} maxWidth={COLUMN_WIDTH} />
      {filled(value.caption) && <figcaption>{value.caption}</figcaption>}
    </figure>
  )
}

const toneIcons = { note: 'info', tip: 'check', warning: 'warning' } as const

async function CalloutBlock({ value }: { value: Callout }): Promise<ReactNode> {
  const t = await pageWords()
  if (blocksOf(value.content).length === 0) return null
  const tone = value.tone === 'tip' || value.tone === 'warning' ? value.tone : 'note'
  return (
    <div role="note" className={`stack panel ${styles.callout}`} data-tone={tone}>
      <p className={`inline ${styles.tone}`}>
        <Icon name={toneIcons[tone]} size={18} />
        {t(`text.${tone}`)}
      </p>
      <InnerText content={value.content} />
    </div>
  )
}

function CodeBlock({ value }: { value: Code }): ReactNode {
  if (!filled(value.code)) return null
  return (
    <pre role="group" tabIndex={0} aria-label="Code" className={`on-dark ${styles.code}`}>
      <code>{value.code}</code>
    </pre>
  )
}
