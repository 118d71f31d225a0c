/* eslint-disable @next/next/no-img-element -- This is drawn to a file, not sent to a browser. */
import { ImageResponse } from 'next/og'
import { publishedContent } from '@/content/content'
import { doWithoutPicture, fetchPng } from '@/content/pictures/images'
import { fetchLogo } from '@/content/pictures/logo'
import { SOCIAL_IMAGE_SIZE } from '@/model/urls/routes'
import type { SocialCard } from '@/content/seo/social-card'
import { drawable, loadFonts } from './fonts'

const PICTURE = { width: 480, height: 400 }
const LOGO = { width: 224, height: 56 }

const dataUrl = (png: Buffer): string => `data:image/png;base64,${png.toString('base64')}`

export async function socialImage(card: SocialCard): Promise<Response> {
  const settings = await publishedContent.settings()
  const { palette, hasOwnColors } = await publishedContent.brand()
  const { light, band } = palette
  const [fonts, picture, logo] = await Promise.all([
    loadFonts(),
    fetchPng(card.picture, PICTURE.width, PICTURE.height).catch(doWithoutPicture),
    fetchLogo(settings.logo, LOGO, 'dark').catch(doWithoutPicture),
  ])
  const title = drawable(card.title.slice(0, 300))
  const fontSize = title.length > 70 ? 46 : title.length > 40 ? 56 : 66
  return new ImageResponse(
    <div
      style={{
        display: 'flex',
        alignItems: 'center',
        gap: 48,
        width: '100%',
        height: '100%',
        padding: 64,
        background: band.page,
        color: light.page,
        // This bar shows the firm's color on a card that has no label.
        ...(hasOwnColors && { borderBottom: `16px solid ${band.accentFill}` }),
      }}
    >
      <div
        style={{
          display: 'flex',
          flex: 1,
          flexDirection: 'column',
          justifyContent: 'space-between',
          height: '100%',
          minWidth: 0,
        }}
      >
        <div style={{ display: 'flex', alignItems: 'center', gap: 18, fontSize: 34 }}>
          {logo && <img src={dataUrl(logo.png)} alt="" width={logo.width} height={logo.height} />}
          <div style={{ flex: 1 }}>{drawable(settings.companyName.slice(0, 60))}</div>
        </div>
        <div
          style={{
            display: 'block',
            fontSize,
            lineHeight: 1.12,
            letterSpacing: -1,
            lineClamp: 6,
            wordBreak: 'break-word',
          }}
        >
          {title}
        </div>
        <div style={{ fontSize: 26, color: band.accent }}>{drawable(card.label.slice(0, 80))}</div>
      </div>
      {picture && (
        <img
          src={dataUrl(picture)}
          alt=""
          {...PICTURE}
          style={{ borderRadius: 24, border: `1px solid ${band.line}` }}
        />
      )}
    </div>,
    { ...SOCIAL_IMAGE_SIZE, fonts, headers: { 'Cache-Control': 'no-cache' } },
  )
}
