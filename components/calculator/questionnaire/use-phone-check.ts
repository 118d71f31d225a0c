import { useEffect, useRef, useState } from 'react'
import { isAnswered, type Entries } from '@/calculator/steps'
import { dispatch } from '../store'
import { translator } from '@/wording/translate'
import type { Setup } from '../setup'

type Library = Pick<typeof import('@/calculator/world-phone'), 'isPhoneNumber' | 'examplePhone'>

/** Without the network, a likely number must not keep the visitor from their results. */
const ROUGH_CHECK: Library = {
  isPhoneNumber: (text) => /^\W*(\d\W*){7,15}$/.test(text),
  examplePhone: () => undefined,
}

/** Loads the data of phone numbers once `isAsked`, and stores each valid number as `checkedPhone`. */
export function usePhoneCheck(
  isAsked: boolean,
  entries: Entries,
  { country, isPhoneOptional, wording }: Setup,
): { hint?: string; onEnter: () => void } {
  const { phone } = entries
  const [library, setLibrary] = useState<Library>()
  const enteredEarly = useRef<string>(undefined)
  const passes =
    isAsked && ((isPhoneOptional && !phone.trim()) || library?.isPhoneNumber(phone, country))
  const t = translator(wording)
  const example = library?.examplePhone(country)
  const hint = example ? t('calculator.hint.phone', { example }) : t('calculator.hint.countryCode')

  useEffect(() => {
    if (!isAsked) return
    import('@/calculator/world-phone').then(
      ({ isPhoneNumber, examplePhone }) => setLibrary({ isPhoneNumber, examplePhone }),
      () => setLibrary(ROUGH_CHECK),
    )
  }, [isAsked])

  useEffect(() => {
    if (!passes) return
    dispatch({ type: 'enter', entries: { checkedPhone: phone } })
    if (enteredEarly.current === phone) dispatch({ type: 'continue' })
  }, [passes, phone])

  return {
    hint: library && !passes ? hint : undefined,
    // An Enter that comes before the data takes effect when the data does.
    onEnter() {
      if (isAsked && !library && !isAnswered('phone', entries)) enteredEarly.current = phone
    },
  }
}
