import type { ReportInput } from '@/calculator/codec'
import type { ReportContext } from '@/calculator/report'
import type { Palette } from '@/platform/colors'
import type { Wording } from '@/wording/translate'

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

/** A questionnaire's answers, already in words. */
export interface AnswersDocument {
  title: string
  person: string
  date: string
  isFinished: boolean
  sections: { title: string; lines: { label: string; value: string; others: string[] }[] }[]
  wording: Wording
}

export type Job = ReportJob | { answers: AnswersDocument; brand: Brand }
