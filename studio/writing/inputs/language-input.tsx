import { Box, Flex, Select, Stack, Text } from '@sanity/ui'
import type { FocusEvent, ReactNode } from 'react'
import { set, unset, type StringInputProps } from 'sanity'
import { formatCount, formatDate } from '@/calculator/format'
import { knownLanguage, languageName } from '@/model/locale/language'

const COMMON =
  `en-AU en-CA en-IN en-IE en-NZ en-SG en-ZA en-GB en-US cs da nl fi fr fr-CA de de-AT de-CH
  el it ja nb pl pt-BR pt-PT ro es es-MX sv tr uk`.split(/\s+/)

/** A list of common languages, beside a field for the code of any other. */
export function LanguageInput(props: StringInputProps): ReactNode {
  const { value, onChange, readOnly, elementProps } = props
  const language = knownLanguage(value)
  const options = [...new Set([...COMMON, ...(language ? [language] : [])])]
    .map((tag) => ({ tag, name: languageName(tag) ?? tag }))
    .sort((a, b) => a.name.localeCompare(b.name))

  const onBlur = (event: FocusEvent<HTMLInputElement>): void => {
    const typed = event.currentTarget.value
    const named = options.find(({ name }) => name.toLowerCase() === typed.trim().toLowerCase())
    const tidy = knownLanguage(typed) ?? named?.tag
    if (tidy && tidy !== typed && !readOnly) onChange(set(tidy))
    elementProps.onBlur(event)
  }
  return (
    <Stack gap={3}>
      <Flex gap={2}>
        <Box flex={2}>
          <Select
            aria-label="Choose a language"
            disabled={readOnly}
            value={language ?? ''}
            onChange={({ currentTarget: { value: tag } }) => onChange(tag ? set(tag) : unset())}
          >
            <option value="">Standard (US English)</option>
            {options.map(({ tag, name }) => (
              <option key={tag} value={tag}>
                {name}
              </option>
            ))}
          </Select>
        </Box>
        <Box flex={1}>
          {props.renderDefault({
            ...props,
            elementProps: { ...elementProps, onBlur, placeholder: 'Or a code' },
          })}
        </Box>
      </Flex>
      <Text size={1} muted>
        Readers see “{formatDate('2025-03-09', language)}” and “{formatCount(1_234_567, language)}”.
      </Text>
    </Stack>
  )
}
