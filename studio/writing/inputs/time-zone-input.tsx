import { tzName } from '@date-fns/tz'
import { EarthGlobeIcon } from '@sanity/icons'
import { Autocomplete, Button, Card, Flex, Stack, Text } from '@sanity/ui'
import { useMemo, type ReactNode } from 'react'
import { set, unset, type StringInputProps } from 'sanity'
import { knownTimeZone } from '@/model/locale/time-zone'

/** Chrome still lists these cities by their former names. */
const RENAMED: Record<string, string> = {
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
}

interface Zone {
  value: string
  label: string
}

function zoneOf(name: string): Zone {
  const value = RENAMED[name] ?? name
  if (!value.includes('/') || !knownTimeZone(value)) return { value, label: value }
  const city = value.replace(/.*\//, '').replaceAll('_', ' ')
  return { value, label: `${city} (${tzName(value, new Date(), 'longGeneric')})` }
}

const matches = (query: string, { value, label }: Zone): boolean =>
  `${label} ${value}`.toLowerCase().includes(query.trim().toLowerCase())

/** Finds a zone by its city or its name, and offers that of the owner's computer. */
export function TimeZoneInput({
  value,
  onChange,
  readOnly,
  elementProps,
}: StringInputProps): ReactNode {
  const zones = useMemo(
    () =>
      [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])]
        .map(zoneOf)
        .sort((a, b) => a.label.localeCompare(b.label)),
    [],
  )
  const own = zoneOf(Intl.DateTimeFormat().resolvedOptions().timeZone)
  const { id, ref, onFocus, onBlur, 'aria-describedby': describedBy } = elementProps
  return (
    <Stack gap={2} onFocus={onFocus} onBlur={onBlur}>
      <Autocomplete
        id={id}
        ref={ref}
        aria-describedby={describedBy}
        icon={EarthGlobeIcon}
        placeholder="UTC. Type a city or a zone to change it."
        openButton
        options={zones}
        value={value ?? ''}
        readOnly={readOnly}
        filterOption={matches}
        renderValue={(name) => zoneOf(name).label}
        renderOption={({ label }) => (
          <Card as="button" padding={3} radius={2}>
            <Text size={1}>{label}</Text>
          </Card>
        )}
        onChange={(name) => onChange(name ? set(name) : unset())}
      />
      {!readOnly && knownTimeZone(own.value) !== (knownTimeZone(value) ?? 'UTC') && (
        <Flex>
          <Button
            mode="ghost"
            padding={2}
            text={`Use this computer’s: ${own.label}`}
            onClick={() => onChange(set(own.value))}
          />
        </Flex>
      )}
    </Stack>
  )
}
