import type { ReportInput } from '@/calculator/codec'
import type { ReportContext } from '@/calculator/report'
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
  country?: string
  palette?: Palette
}

export interface ReportJob {
  input: ReportInput
  context: ReportContext
  brand: Brand
}

export type Job = ReportJob
