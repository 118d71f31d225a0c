import { createContext, use } from 'react'
import type { Pricing } from '@/calculator/codec'
import type { ReportContext } from '@/calculator/report'
import { translator, type Translate } from '@/wording/translate'

/** What the site's settings and content say about the calculator. */
export interface Setup extends ReportContext {
  /** Whether the site can send mail. Without it, none is promised. */
  hasMail: boolean
  country?: string
  isPhoneOptional: boolean
  pricing: Pricing
}

export const SetupContext = createContext<Setup | undefined>(undefined)

export const useSetup = (): Setup => use(SetupContext)!

export const useWords = (): Translate => translator(useSetup().wording)
