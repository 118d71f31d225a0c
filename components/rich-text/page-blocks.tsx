// The blocks that present a firm: buttons, downloads, quotations, questions, people and logos.
import prettyBytes from 'pretty-bytes'
import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { MoreLink } from '@/components/ui/more-link'
import { Picture } from '@/components/ui/picture'
import { listOf } from '@/content/content'
import { downloadOf } from '@/content/links/download'
import { linkResolver } from '@/content/links/links'
import { pageContent, pageWords } from '@/content/page-content'
import type { Button, Logos, People, Questions, Quotation, RichText } from '@/content/sanity.types'
import { filled, plain } from '@/content/text'
import { InnerText } from './inner-text'
import styles from './page-blocks.module.css'
import { TextLink } from './text-link'
import { Words } from '@/components/ui/words'
import { absoluteUrl } from '@/content/links/absolute-url'
import { logoTone } from '@/content/pictures/logo'

export async function ButtonBlock({ value }: { value: Button }): Promise<ReactNode> {
  const link = (await linkResolver(await pageContent()))(value)
  if (!link) return null
  return (
    <p className={styles.button}>
      <TextLink typed={link.href} className="button">
        {link.label}
      </TextLink>
    </p>
  )
}

type File = Extract<RichText[number], { _type: 'file' }>

export async function FileBlock({ value }: { value: File }): Promise<ReactNode> {
  const t = await pageWords()
  const download = await downloadOf(await pageContent(), value.asset?._ref)
  if (!download) return null
  const { href, name, type, bytes } = download
  return (
    <a href={href} className={`inline panel ${styles.file}`}>
      <Icon name="download" size={24} />
      <span>
        <strong>{filled(value.title) ?? name}</strong>{' '}
        <span className="small-text">
          {type},{' '}
          {prettyBytes(bytes, {
            locale: t.wording.language ?? 'en',
            maximumFractionDigits: bytes < 1e6 ? 0 : 1,
          })}
        </span>
        <span data-printed={absoluteUrl(href.replace(/\?dl=$/, ''))} />
      </span>
    </a>
  )
}

export async function QuotationBlock({ value }: { value: Quotation }): Promise<ReactNode> {
  const t = await pageWords()
  if (!filled(value.text)) return null
  const source = filled(value.source) ?? (filled(value.url) && t('text.source'))
  return (
    <figure className={styles.quotation}>
      <blockquote>{value.text}</blockquote>
      {source && (
        <figcaption>
          <TextLink typed={value.url}>{source}</TextLink>
        </figcaption>
      )}
    </figure>
  )
}

export function QuestionsBlock({ value }: { value: Questions }): ReactNode {
  const items = listOf(value.items).filter(({ question }) => filled(question))
  if (items.length === 0) return null
  return (
    <div className={styles.questions}>
      {items.map(({ question, answer }, at) => (
        <details key={at}>
          <summary className="inline">
            {question}
            <Icon name="plus" />
          </summary>
          <div className="stack close">
            <InnerText content={answer} />
          </div>
        </details>
      ))}
    </div>
  )
}

export async function PeopleBlock({ value }: { value: People }): Promise<ReactNode> {
  const t = await pageWords()
  const content = await pageContent()
  const [authors, pages] = await Promise.all([content.authors(), content.catalog('author')])
  const ids = listOf(value.people).map(({ _ref }) => plain(_ref))
  const chosen = ids.length > 0 ? ids.map((id) => authors.find(({ _id }) => _id === id)) : authors
  const people = listOf(chosen).filter(({ name }) => filled(name))
  if (people.length === 0) return null
  return (
    <ul className={`plain-list ${styles.people}`}>
      {people.map(({ _id, name, title, signatureText, image }, at) => {
        const href = pages.byId(_id)?.href
        return (
          <li key={at} className="row">
            <Picture image={image} alt="" maxWidth={112} ratio={1} />
            <div>
              <strong className="heading-s">{name}</strong>
              {filled(title) && <p className={`soft ${styles.title}`}>{title}</p>}
              {filled(signatureText) && <p className="card-text">{signatureText}</p>}
              {href && (
                <MoreLink href={href}>
                  <Words t={t} id="text.articlesBy" values={{ name: plain(name) }} />
                </MoreLink>
              )}
            </div>
          </li>
        )
      })}
    </ul>
  )
}

export async function LogosBlock({ value }: { value: Logos }): Promise<ReactNode> {
  const resolve = await linkResolver(await pageContent())
  const items = listOf(value.items).filter(({ name, image }) => filled(name) || image?.asset)
  if (items.length === 0) return null
  const tones = await Promise.all(items.map(({ image }) => logoTone(image)))
  return (
    <ul className={`plain-list row ${styles.logos}`} data-spread>
      {items.map(({ name, image, href }, at) => (
        <li key={at} data-tone={tones[at]}>
          <TextLink typed={filled(name) && resolve({ href })?.href}>
            {image?.asset ? <Picture image={image} alt={name} maxWidth={192} /> : name}
          </TextLink>
        </li>
      ))}
    </ul>
  )
}
