import type { ReactNode } from 'react'
import { Picture } from '@/components/ui/picture'
import { pageSettings } from '@/content/page-content'
import styles from './brand.module.css'

export async function Brand(): Promise<ReactNode> {
  const { logo, companyName } = await pageSettings()
  return (
    <span className={`inline ${styles.brand}`}>
      <Picture image={logo} alt="" maxWidth={144} sizes="48px" eager />
      <span>{companyName}</span>
    </span>
  )
}
