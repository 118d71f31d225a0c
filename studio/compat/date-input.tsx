// For an editor who schedules an article. Sanity's date field takes free text and keeps the earlier
// date when it cannot read that, so an article meant for next week would be published today. This
// is the browser's own date field, in the site's time zone, inside Sanity's internal field components.
// Test: tests/studio/writing-publishing.test.ts, "schedules an article".
import { Box, Text, TextInput } from '@sanity/ui'
import { useState, type FocusEvent, type FormEvent, type ReactNode } from 'react'
import { ChangeIndicator, FormField, set, unset, type StringInputProps } from 'sanity'
import { datedFrom } from '@/model/publishing/visibility'
import { useWorkflow } from '../workflow/records'
import { readWallTime, SKIPPED, toWallTime, zoneName } from '../workflow/site-time'

export function DateInput(props: StringInputProps): ReactNode {
  const { id, path, schemaType, value, elementProps, onChange } = props
  const { timeZone, isLoaded } = useWorkflow()
  const stored = datedFrom({ _type: 'article', date: value })
  const shown = isLoaded && Number.isFinite(stored) ? toWallTime(stored, timeZone) : ''
  // A half-typed date is not stored, and must stay in view.
  const [typed, setTyped] = useState<string>()
  const change = ({ currentTarget }: FormEvent<HTMLInputElement>): void => {
    setTyped(currentTarget.value)
    // A year that is half typed or has two digits comes before 1970: 27 arrives as 0027.
    const { at } = readWallTime(currentTarget.value, timeZone, 0)
    onChange(at ? set(at) : unset())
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
          readOnly={elementProps.readOnly || !isLoaded}
          value={typed ?? shown}
          onChange={change}
          onBlur={blur}
        />
      </ChangeIndicator>
      <Box marginTop={3}>
        <Text size={1} muted>
          {isLoaded && `In the site’s time zone (${zoneName(timeZone)}).`}
          {typed && readWallTime(typed, timeZone, 0).problem === SKIPPED && ` ${SKIPPED}`}
        </Text>
      </Box>
    </FormField>
  )
}
