import { SearchIcon } from '@sanity/icons'
import { Box, Button, Card, Stack, Text, TextArea, TextInput } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import {
  insert,
  set,
  setIfMissing,
  unset,
  useFormValue,
  type ArrayOfObjectsInputProps,
} from 'sanity'
import { knownLanguage } from '@/model/locale/language'
import { catalogLanguageOf, catalogs } from '@/wording/catalogs'
import { en } from '@/wording/catalogs/en'
import { isMessageKey, overrideProblem } from '@/wording/overrides'
import { Message } from '../../ui/parts'
import { newKey } from '../new-key'

const PAGE_SIZE = 20

interface Override {
  _key: string
  key?: string
  text?: string
}

/** Lists the site's messages, the changed ones first. Only those that are changed are stored. */
export function WordingInput({ value, onChange, readOnly }: ArrayOfObjectsInputProps): ReactNode {
  const overrides = (value ?? []) as Override[]
  const catalog: Record<string, string> =
    catalogs[catalogLanguageOf(knownLanguage(useFormValue(['language'])))]!
  const [search, setSearch] = useState('')
  const [length, setLength] = useState(PAGE_SIZE)
  // The order is fixed while the form is open, so that a field does not move as it is edited.
  const [first] = useState(() => overrides.map(({ key }) => String(key)))
  const overrideOf = (key: string): Override | undefined =>
    overrides.find((each) => String(each.key) === key)
  const [editing, setEditing] = useState<string>()

  const words = search.toLowerCase().split(/\s+/)
  const keys = [...new Set([...first, ...Object.keys(en)])].filter((key) => {
    const text = [key, catalog[key], Object(en)[key], overrideOf(key)?.text].join(' ').toLowerCase()
    return (
      (isMessageKey(key) || overrideOf(key)) &&
      (key === editing || words.every((word) => text.includes(word)))
    )
  })

  const change = (key: string, text: string | undefined): void => {
    const { _key } = overrideOf(key) ?? {}
    setEditing(key)
    if (_key)
      return onChange(
        text === undefined || text === catalog[key]
          ? unset([{ _key }])
          : set(text, [{ _key }, 'text']),
      )
    onChange([
      setIfMissing([]),
      insert([{ _type: 'override', _key: newKey(), key, text }], 'after', [-1]),
    ])
  }

  return (
    <Stack gap={4}>
      <TextInput
        icon={SearchIcon}
        aria-label="Search the wording"
        placeholder="Search the wording"
        value={search}
        onChange={({ currentTarget }) => {
          setSearch(currentTarget.value)
          setEditing(undefined)
        }}
      />
      <Text size={1} muted>
        {keys.length} found, {overrides.length} changed. Keep the placeholders in braces, such as{' '}
        {'{name}'}.
      </Text>
      {keys.slice(0, length).map((key) => {
        const own = overrideOf(key)
        const problem =
          own &&
          (isMessageKey(key)
            ? overrideProblem(key, own.text ?? '')
            : 'The site has no text with this key.')
        return (
          <Card key={key} padding={3} radius={2} border tone={own ? 'primary' : 'default'}>
            <Stack gap={3}>
              <Text size={0} muted>
                {key}
              </Text>
              <TextArea
                aria-label={key}
                rows={1}
                fontSize={1}
                style={{ fieldSizing: 'content', resize: 'vertical' }}
                readOnly={readOnly}
                value={own ? (own.text ?? '') : catalog[key]}
                onChange={({ currentTarget }) => change(key, currentTarget.value)}
              />
              {problem && <Message tone="critical">{problem}</Message>}
              {own && (
                <>
                  <Text size={1} muted>
                    Standard: {catalog[key]}
                  </Text>
                  <Box>
                    <Button
                      mode="ghost"
                      padding={2}
                      text="Use the standard wording"
                      disabled={readOnly}
                      onClick={() => change(key, undefined)}
                    />
                  </Box>
                </>
              )}
            </Stack>
          </Card>
        )
      })}
      {keys.length > length && (
        <Button mode="ghost" text="Show more" onClick={() => setLength(length + 5 * PAGE_SIZE)} />
      )}
    </Stack>
  )
}
