import type { ReactNode } from 'react'
import { Picture } from '@/components/ui/picture'
import { describeImage } from '@/content/pictures/images'
import { logoTone } from '@/content/pictures/logo'
import { pageSettings } from '@/content/page-content'
import styles from './brand.module.css'

/** The logo's largest size in brand.module.css. */
const LOGO = { width: 192, height: 36 }
/** Beside a wider logo, the company's name would not fit on a phone. */
const WIDE_RATIO = 1.75

export async function Brand(): Promise<ReactNode> {
  const { logo, companyName } = await pageSettings()
  const size = describeImage(logo, { maxWidth: LOGO.width })
  const ratio = size ? size.width / size.height : 1
  return (
    <span
      className={`inline ${styles.brand}`}
      data-tone={await logoTone(logo)}
      data-wide={ratio > WIDE_RATIO || undefined}
    >
      <Picture
        image={logo}
        alt=""
        maxWidth={LOGO.width}
        sizes={`${Math.min(LOGO.width, Math.ceil(ratio * LOGO.height))}px`}
        eager
      />
      <span>{companyName}</span>
    </span>
  )
}
