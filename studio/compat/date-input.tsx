// For an editor who schedules an article. Sanity's date field takes free text and keeps the earlier
// date when it cannot read that, so an article meant for next week would be published today. This
// is the browser's own date field, inside Sanity's internal field components.
// Test: tests/studio/writing-publishing.test.ts, "schedules an article".
import { TextInput } from '@sanity/ui'
import { useState, type FocusEvent, type FormEvent, type ReactNode } from 'react'
import { ChangeIndicator, FormField, set, unset, type StringInputProps } from 'sanity'
import { fromLocalTime, toLocalTime } from './local-time'

export function DateInput(props: StringInputProps): ReactNode {
  const { id, path, schemaType, value, elementProps, onChange } = props
  // A half-typed date is not stored, and must stay in view.
  const [typed, setTyped] = useState<string>()
  const change = ({ currentTarget }: FormEvent<HTMLInputElement>): void => {
    setTyped(currentTarget.value)
    const date = fromLocalTime(currentTarget.value)
    onChange(date ? set(date) : unset())
  }
  const blur = (event: FocusEvent<HTMLInputElement>): void => {
    setTyped(undefined)
    elementProps.onBlur(event)
  }
  // For a date, Sanity leaves the label to the input.
  return (
    <FormField
      data-testid={`field-${id}`}
      inputId={id}
      path={path}
      title={schemaType.title}
      description={schemaType.description}
      validation={props.validation}
      __unstable_presence={props.presence}
    >
      <ChangeIndicator path={path} isChanged={props.changed} hasFocus={Boolean(props.focused)}>
        <TextInput
          {...elementProps}
          type={'datetime-local' as 'date'}
          max="9999-12-31T23:59"
          value={typed ?? toLocalTime(value)}
          onChange={change}
          onBlur={blur}
        />
      </ChangeIndicator>
    </FormField>
  )
}
