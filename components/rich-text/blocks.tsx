import type { PortableTextTypeComponent } from '@portabletext/react'
import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { Picture } from '@/components/ui/picture'
import { describeImage, type ImageSource } from '@/content/pictures/images'
import { blocksOf } from '@/content/rich-text/blocks'
import type { Callout } from '@/content/sanity.types'
import { filled } from '@/content/text'
import type { BlockType } from '@/model/rich-text/blocks'
import styles from './blocks.module.css'
import { SocialPostBlock, VideoBlock } from './embeds'
import { InnerText } from './inner-text'
import {
  ButtonBlock,
  FileBlock,
  LogosBlock,
  PeopleBlock,
  QuestionsBlock,
  QuotationBlock,
} from './page-blocks'
import { TableBlock } from './table'
import { pageWords } from '@/content/page-content'
import { CodeBlock } from './code'

export const blockComponents: Record<BlockType, PortableTextTypeComponent> = {
  image: ImageBlock,
  callout: CalloutBlock,
  table: TableBlock,
  button: ButtonBlock,
  file: FileBlock,
  quotation: QuotationBlock,
  questions: QuestionsBlock,
  people: PeopleBlock,
  logos: LogosBlock,
  code: CodeBlock,
  video: VideoBlock,
  socialPost: SocialPostBlock,
  // `blocksOf` has already turned a numbering block into the next list item's number.
  numbering: () => null,
  divider: () => <hr />,
}

const COLUMN_WIDTH = 680
const WIDE_WIDTH = 1152
const PHONE_WIDTH = 384

async function ImageBlock({
  value,
}: {
  value: ImageSource & { caption?: string }
}): Promise<ReactNode> {
  const t = await pageWords()
  const large = describeImage(value, { maxWidth: 2048 })
  if (!large) return null
  // Such as a desktop's screenshot, whose text would be too small in the column.
  const isWide = Boolean(large.srcSet) && large.width >= 1400 && large.width >= 1.5 * large.height
  // Such as a phone's screenshot, which would be taller than the window.
  const width = large.height > 1.7 * large.width ? PHONE_WIDTH : COLUMN_WIDTH
  return (
    <figure className={styles.image} data-spread={isWide || undefined}>
      {/* The site's script opens it in a dialog. Without a script, the link opens the picture itself. */}
      <a href={large.src} data-enlarge={t('text.close')}>
        <Picture image={value} maxWidth={isWide ? WIDE_WIDTH : width} />
        <span className="visually-hidden screen-only spoken" data-words={t('text.enlarge')} />
      </a>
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
