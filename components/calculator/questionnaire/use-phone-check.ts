import { useEffect, useRef, useState } from 'react'
import { isAnswered, type Entries } from '@/calculator/steps'
import { dispatch } from '../store'

type Library = Pick<typeof import('@/calculator/world-phone'), 'isPhoneNumber' | 'phoneHint'>

/** Without the network, a likely number must not keep the visitor from their results. */
const ROUGH_CHECK: Library = {
  isPhoneNumber: (text) => /^\W*(\d\W*){7,15}$/.test(text),
  phoneHint: () => 'Begin with + and the country code.',
}

/** Loads the data of phone numbers once `isAsked`, and tells the visit of each number that passes. */
export function usePhoneCheck(
  isAsked: boolean,
  entries: Entries,
  country?: string,
): { hint?: string; onEnter: () => void } {
  const { phone } = entries
  const [library, setLibrary] = useState<Library>()
  const enteredEarly = useRef<string>(undefined)
  const passes = library?.isPhoneNumber(phone, country)

  useEffect(() => {
    if (!isAsked) return
    import('@/calculator/world-phone').then(
      ({ isPhoneNumber, phoneHint }) => setLibrary({ isPhoneNumber, phoneHint }),
      () => setLibrary(ROUGH_CHECK),
    )
  }, [isAsked])

  useEffect(() => {
    if (!passes) return
    dispatch({ type: 'enter', entries: { checkedPhone: phone } })
    if (enteredEarly.current === phone) dispatch({ type: 'continue' })
  }, [passes, phone])

  return {
    hint: passes ? undefined : library?.phoneHint(country),
    // An Enter that comes before the data takes effect when the data does.
    onEnter() {
      if (isAsked && !library && !isAnswered('phone', entries)) enteredEarly.current = phone
    },
  }
}
