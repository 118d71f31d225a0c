import type { ReportInput } from '@/calculator/codec'
import type { Palette } from '@/platform/colors'

export interface Brand {
  name: string
  email: string
  phone: string
  siteUrl: string
  logo?: Uint8Array
  /** On one line. */
  address?: string
  legalLine?: string
  language?: string
  palette?: Palette
}

export interface Job {
  input: ReportInput
  brand: Brand
}
