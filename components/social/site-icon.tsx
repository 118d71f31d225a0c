import { ImageResponse } from 'next/og'
import { publishedContent } from '@/content/content'
import { doWithoutPicture } from '@/content/pictures/images'
import { fetchLogoIcon } from '@/content/pictures/logo'
import { drawable, loadFonts } from './fonts'

/** The logo as a PNG, or else the company's initial. */
export async function siteIcon(size: number): Promise<Buffer<ArrayBuffer>> {
  const { logo, companyName } = await publishedContent.settings()
  const png = await fetchLogoIcon(logo, size).catch(doWithoutPicture)
  if (png) return Buffer.from(png)
  const { accentFill, onAccent } = (await publishedContent.brand()).palette.light
  const initial = new ImageResponse(
    <div
      style={{
        display: 'flex',
        alignItems: 'center',
        justifyContent: 'center',
        width: '100%',
        height: '100%',
        borderRadius: size / 5,
        background: accentFill,
        color: onAccent,
        fontSize: size * 0.7,
      }}
    >
      {drawable(companyName).slice(0, 1)}
    </div>,
    { width: size, height: size, fonts: await loadFonts() },
  )
  return Buffer.from(await initial.arrayBuffer())
}
