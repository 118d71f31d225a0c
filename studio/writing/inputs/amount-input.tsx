import { TextInput } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import { set, unset, type NumberInputProps } from 'sanity'
import { readWholeNumber } from '@/calculator/values'
import { RATE_RANGE } from '@/model/calculator-settings'

/** Stored for text that is no amount. It fails validation, so the page cannot be published. */
const UNREADABLE = -1

function amountIn(text: string): number {
  const { language } = navigator
  return readWholeNumber(text.replace(/\p{Sc}/u, ''), RATE_RANGE, { language }).value ?? UNREADABLE
}

/** An amount, read as the calculator reads one. A browser's number field would take 1.000 for 1. */
export function AmountInput(props: NumberInputProps): ReactNode {
  const { value, onChange, readOnly, schemaType, validationError, elementProps } = props
  const { id, ref, onFocus, onBlur } = elementProps
  const [typed, setTyped] = useState<string>()
  return (
    <TextInput
      {...{ id, ref, onFocus, readOnly }}
      inputMode="numeric"
      placeholder={schemaType.placeholder}
      value={typed ?? (value === UNREADABLE ? '?' : (value ?? ''))}
      customValidity={validationError}
      onChange={({ currentTarget: { value: text } }) => {
        setTyped(text)
        onChange(text.trim() ? set(amountIn(text)) : unset())
      }}
      onBlur={(event) => {
        // When the field loses focus, it shows the parsed amount. Text that could not be parsed
        // stays, to be corrected.
        if (amountIn(typed ?? '') !== UNREADABLE || !typed?.trim()) setTyped(undefined)
        onBlur(event)
      }}
    />
  )
}
