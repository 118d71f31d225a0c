import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { httpsUrl, socialPostEmbed, videoEmbed } from '@/model/rich-text/embeds'
import type { SocialPost, Video } from '@/content/sanity.types'
import { filled, plain } from '@/content/text'
import { ClickToLoad } from './click-to-load'
import styles from './embeds.module.css'
import { TextLink } from './text-link'

export function VideoBlock({ value }: { value: Video }): ReactNode {
  const embed = videoEmbed(plain(value.url))
  if (!embed) return null
  const title = filled(value.title) ?? 'Video'
  return (
    <figure className={styles.video}>
      <ClickToLoad embed={embed} title={plain(title)} className="on-dark">
        <span className={styles.play}>
          <Icon name="play" size={30} />
        </span>
        <strong>{title}</strong> <small>Play the video. It loads from {embed.provider}.</small>
      </ClickToLoad>
      <figcaption>
        <TextLink typed={value.url}>
          Watch “{plain(title)}” on {embed.provider}
        </TextLink>
      </figcaption>
    </figure>
  )
}

export function SocialPostBlock({ value }: { value: SocialPost }): ReactNode {
  const url = httpsUrl(plain(value.url))
  if (!url && !filled(value.text)) return null
  const embed = socialPostEmbed(url?.href)
  return (
    <figure className={`stack close panel ${styles.post}`}>
      {filled(value.text) && <blockquote>{value.text}</blockquote>}
      {embed && (
        <ClickToLoad embed={embed} title={`Post on ${embed.provider}`} className="button secondary">
          Load the post from {embed.provider}
        </ClickToLoad>
      )}
      <figcaption>
        {filled(value.author) && <strong>{value.author}</strong>}
        {url && <TextLink typed={url.href}>See the original</TextLink>}
      </figcaption>
    </figure>
  )
}
