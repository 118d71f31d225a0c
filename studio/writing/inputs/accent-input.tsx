import { Box, Button, Flex, Stack, TextInput } from '@sanity/ui'
import { useState, type FocusEvent, type ReactNode } from 'react'
import { set, unset, type StringInputProps } from 'sanity'
import { paletteOf, readColor } from '@/platform/accent'
import { light } from '@/platform/colors'
import { AccentSamples } from './accent-samples'
import styles from './accent.module.css'

/** A picker and a text field for one colour, above samples of the shades that it gives. */
export function AccentInput({
  value,
  onChange,
  readOnly,
  elementProps,
  validationError,
}: StringInputProps): ReactNode {
  // The tidy form is stored at once, but "#abc" must stay in view while "#abcdef" is being typed.
  const [typed, setTyped] = useState<string>()
  const type = (text: string): void => {
    setTyped(text)
    onChange(text.trim() ? set(readColor(text) ?? text) : unset())
  }
  const blur = (event: FocusEvent<HTMLInputElement>): void => {
    setTyped(undefined)
    elementProps.onBlur(event)
  }
  return (
    <Stack gap={3}>
      <Flex gap={2} wrap="wrap">
        <input
          type="color"
          aria-label="Pick the accent color"
          className={styles.picker}
          disabled={readOnly}
          value={readColor(value) ?? light.accent}
          onChange={({ currentTarget }) => onChange(set(currentTarget.value))}
        />
        <Box className={styles.text}>
          <TextInput
            {...elementProps}
            placeholder={`${light.accent} (standard)`}
            spellCheck={false}
            customValidity={validationError}
            value={typed ?? value ?? ''}
            onChange={({ currentTarget }) => type(currentTarget.value)}
            onBlur={blur}
          />
        </Box>
        <Button
          mode="ghost"
          text="Use the standard color"
          disabled={readOnly || !value}
          onClick={() => onChange(unset())}
        />
      </Flex>
      <AccentSamples palette={paletteOf(value)} />
    </Stack>
  )
}
