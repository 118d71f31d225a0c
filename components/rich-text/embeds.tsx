import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { httpsUrl, socialPostEmbed, videoEmbed } from '@/model/rich-text/embeds'
import type { SocialPost, Video } from '@/content/sanity.types'
import { filled, plain } from '@/content/text'
import { ClickToLoad } from './click-to-load'
import styles from './embeds.module.css'
import { TextLink } from './text-link'
import { pageWords } from '@/content/page-content'

export async function VideoBlock({ value }: { value: Video }): Promise<ReactNode> {
  const t = await pageWords()
  const embed = videoEmbed(plain(value.url))
  if (!embed) return null
  const title = filled(value.title) ?? t('text.video')
  return (
    <figure className={styles.video}>
      <ClickToLoad embed={embed} title={plain(title)} className="on-dark">
        <span className={styles.play}>
          <Icon name="play" size={30} />
        </span>
        <strong>{title}</strong> <small>{t('text.playVideo', { provider: embed.provider })}</small>
      </ClickToLoad>
      <figcaption>
        <TextLink typed={value.url}>
          {t('text.watchVideo', { title: plain(title), provider: embed.provider })}
        </TextLink>
      </figcaption>
    </figure>
  )
}

export async function SocialPostBlock({ value }: { value: SocialPost }): Promise<ReactNode> {
  const t = await pageWords()
  const url = httpsUrl(plain(value.url))
  if (!url && !filled(value.text)) return null
  const embed = socialPostEmbed(url?.href)
  return (
    <figure className={`stack close panel ${styles.post}`}>
      {filled(value.text) && <blockquote>{value.text}</blockquote>}
      {embed && (
        <ClickToLoad
          embed={embed}
          title={t('text.post', { provider: embed.provider })}
          className="button secondary"
        >
          {t('text.loadPost', { provider: embed.provider })}
        </ClickToLoad>
      )}
      <figcaption>
        {filled(value.author) && <strong>{value.author}</strong>}
        {url && <TextLink typed={url.href}>{t('text.seeOriginal')}</TextLink>}
      </figcaption>
    </figure>
  )
}
