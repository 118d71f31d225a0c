import { TrashIcon } from '@sanity/icons'
import { Box, Button, Flex, Stack, Text, TextInput } from '@sanity/ui'
import type { ReactNode } from 'react'
import { set, unset, type FormPatch } from 'sanity'
import { readPastedAddress } from '@/model/rich-text/embeds'
import { linkProblem } from '@/schemas/addresses'
import type { CellLink, TableRow } from './grid'

interface CellLinksProps {
  rows: TableRow[]
  readOnly?: boolean
  onChange: (patches: FormPatch[]) => void
}

/** One line under the table for each link in its cells. */
export function CellLinks({ rows, ...rest }: CellLinksProps): ReactNode {
  return rows.flatMap((row, at) =>
    (row.links ?? []).map((link) => (
      <LinkLine key={link._key} {...rest} row={row} number={at + 1} link={link} />
    )),
  )
}

type LinkLineProps = Omit<CellLinksProps, 'rows'> & {
  row: TableRow
  number: number
  link: CellLink
}

function LinkLine({ row, number, link, readOnly, onChange }: LinkLineProps): ReactNode {
  const path = [{ _key: row._key }, 'links', { _key: link._key }]
  const place = `row ${number}, column ${link.column + 1}`
  const setAddress = (href: string): void =>
    onChange([
      set(href, [...path, 'href']),
      unset([...path, 'target']),
      unset([...path, 'section']),
    ])
  const problem =
    link.text && !row.cells?.[link.column]?.includes(link.text.trim())
      ? 'The cell does not have these words.'
      : link.href && linkProblem(link.href)
  return (
    <Stack gap={2} paddingTop={2}>
      <Text size={1} weight="medium">
        Link in {place}
      </Text>
      <Flex gap={2}>
        <Box flex={1}>
          <TextInput
            aria-label={`Words of the link in ${place}`}
            placeholder="The whole cell"
            fontSize={1}
            readOnly={readOnly}
            value={link.text ?? ''}
            onChange={({ currentTarget }) =>
              onChange([set(currentTarget.value, [...path, 'text'])])
            }
          />
        </Box>
        <Box flex={2}>
          <TextInput
            aria-label={`URL of the link in ${place}`}
            placeholder={link.target ? 'Follows an article or page here' : 'https://… or /contact'}
            fontSize={1}
            readOnly={readOnly}
            value={link.href ?? ''}
            onChange={({ currentTarget }) => setAddress(currentTarget.value)}
            onBlur={({ currentTarget: { value } }) => {
              const url = readPastedAddress(value)?.url
              if (url && url !== value && !readOnly) setAddress(url)
            }}
          />
        </Box>
        <Button
          mode="bleed"
          tone="critical"
          icon={TrashIcon}
          aria-label={`Remove the link in ${place}`}
          disabled={readOnly}
          onClick={() => onChange([unset(path)])}
        />
      </Flex>
      {problem && (
        <Text size={1} muted>
          {problem}
        </Text>
      )}
    </Stack>
  )
}
