import { createContext } from 'react'
import type { Pricing } from '@/calculator/codec'
import type { ReportContext } from '@/calculator/report'

/** What the site's settings and content say about the calculator. */
export interface Setup extends ReportContext {
  /** Whether the site can send mail. Without it, none is promised. */
  hasMail: boolean
  country?: string
  pricing: Pricing
}

export const SetupContext = createContext<Setup>({ hasMail: false, pricing: {} })
