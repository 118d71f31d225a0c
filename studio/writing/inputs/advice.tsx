// Prints a validation message under its field or block. Sanity shows it only in a tooltip.
import { Stack } from '@sanity/ui'
import type { ReactNode } from 'react'
import type { FieldProps, FormNodeValidation } from 'sanity'
import { Message } from '../../ui/parts'

interface Props {
  validation: FormNodeValidation[]
  testId: string
  /** Text to show after the message. */
  hint?: string
}

export function Advice({ validation, testId, hint }: Props): ReactNode {
  const shown = validation.find(({ level }) => level === 'error') ?? validation[0]
  if (!shown) return null
  const tone = shown.level === 'error' ? 'critical' : 'caution'
  return (
    <Message tone={tone} role="status" data-testid={testId}>
      {shown.message} {hint}
    </Message>
  )
}

export function FieldWithAdvice(props: FieldProps): ReactNode {
  return (
    <Stack gap={2}>
      {props.renderDefault(props)}
      <Advice validation={props.validation} testId={`advice-${props.inputId}`} />
    </Stack>
  )
}
