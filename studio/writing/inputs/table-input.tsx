import { AddIcon, BoldIcon, CodeIcon, EllipsisHorizontalIcon, LinkIcon } from '@sanity/icons'
import { Box, Button, Flex, Menu, MenuButton, MenuItem, Stack, Text, TextInput } from '@sanity/ui'
import { useId, useState, type ClipboardEvent, type CSSProperties, type ReactNode } from 'react'
import { set, unset, type ArrayOfObjectsInputProps } from 'sanity'
import { newKey } from '../new-key'
import { CellLinks } from './cell-links'
import {
  fromClipboard,
  fromRows,
  annotationsOf,
  overlaid,
  padded,
  retyped,
  shifted,
  toggled,
  toRows,
  type Grid,
  type TableRow,
} from './grid'

const MARKS = [
  { mark: 'strong', text: 'Bold', icon: BoldIcon },
  { mark: 'code', text: 'Code', icon: CodeIcon },
] as const

/** A text field has one look, so only a mark on the whole cell is shown in it. */
function lookOf(row: TableRow | undefined, column: number): CSSProperties {
  const has = (name: string): boolean =>
    Boolean(row?.marks?.some((each) => each.column === column && each.mark === name && !each.text))
  return {
    fontWeight: has('strong') ? 600 : undefined,
    fontFamily: has('code') ? 'monospace' : undefined,
  }
}

export function TableInput({ id, value, onChange, readOnly }: ArrayOfObjectsInputProps): ReactNode {
  const rows = value as TableRow[] | undefined
  const grid = rows?.length ? padded(fromRows(rows), 1, 1) : padded([], 3, 2)
  const width = grid[0]!.length
  const links = annotationsOf(rows)
  const [cell, setCell] = useState<{ row: number; column: number }>()
  const [selected, setSelected] = useState<{ text: string; start: number }>()
  const replace = (next: Grid, nextLinks = links): void => onChange(set(toRows(next, nextLinks)))

  const type = (row: number, column: number, text: string): void => {
    const stored = rows?.[row]
    // Only the one cell is patched if it exists, so that two people can fill in one table.
    const before = stored?.cells?.[column]
    if (!stored || before === undefined) return replace(overlaid(grid, [[text]], row, column))
    const { _key } = stored
    const marks = (stored.marks ?? []).filter((mark) => mark.column === column && mark.text)
    onChange([
      set(text, [{ _key }, 'cells', column]),
      ...marks.map((mark) => {
        const [moved] = retyped(mark, before, text)
        const path = [{ _key }, 'marks', { _key: mark._key }]
        return moved ? set(moved, path) : unset(path)
      }),
    ])
  }
  const paste = (row: number, column: number, event: ClipboardEvent): void => {
    const cells = fromClipboard(event.clipboardData.getData('text/plain'))
    if (readOnly || cells.flat().length < 2) return
    event.preventDefault()
    const kept = links.filter((link) => cells[link.row - row]?.[link.column - column] === undefined)
    replace(overlaid(grid, cells, row, column), kept)
  }

  return (
    <Stack gap={3}>
      <Box overflow="auto" padding={1}>
        <table style={{ width: '100%', borderSpacing: 2 }}>
          <tbody>
            <tr hidden={readOnly}>
              {grid[0]!.map((_, column) => (
                <td key={column} align="center">
                  <LineMenu
                    label={`Column ${column + 1}`}
                    words={['Insert a column to the left', 'Delete this column']}
                    onInsert={() =>
                      replace(
                        grid.map((cells) => cells.toSpliced(column, 0, '')),
                        shifted(links, 'column', column, 1),
                      )
                    }
                    onDelete={
                      width > 1
                        ? () =>
                            replace(
                              grid.map((cells) => cells.toSpliced(column, 1)),
                              shifted(links, 'column', column, -1),
                            )
                        : undefined
                    }
                  />
                </td>
              ))}
            </tr>
            {grid.map((cells, row) => (
              <tr key={row}>
                {cells.map((text, column) => (
                  <td key={column} style={{ minWidth: '8rem' }}>
                    <TextInput
                      // A click in Preview finds the cell by its path.
                      id={`${id}[_key=="${rows?.[row]?._key ?? row}"].cells[${column}]`}
                      aria-label={`Row ${row + 1}, column ${column + 1}`}
                      placeholder={row === 0 ? 'Heading' : undefined}
                      weight={row === 0 ? 'semibold' : undefined}
                      fontSize={1}
                      readOnly={readOnly}
                      value={text}
                      onChange={(event) => type(row, column, event.currentTarget.value)}
                      style={lookOf(rows?.[row], column)}
                      onFocus={() => {
                        setCell({ row, column })
                        setSelected(undefined)
                      }}
                      onSelect={({ currentTarget: { selectionStart: start, selectionEnd: end } }) =>
                        setSelected(
                          start === end
                            ? undefined
                            : { text: text.slice(start!, end!), start: start! },
                        )
                      }
                      onPaste={(event) => paste(row, column, event)}
                    />
                  </td>
                ))}
                <td hidden={readOnly} style={{ width: 0 }}>
                  <LineMenu
                    label={`Row ${row + 1}`}
                    words={['Insert a row above', 'Delete this row']}
                    onInsert={() =>
                      replace(grid.toSpliced(row, 0, []), shifted(links, 'row', row, 1))
                    }
                    onDelete={
                      grid.length > 1
                        ? () => replace(grid.toSpliced(row, 1), shifted(links, 'row', row, -1))
                        : undefined
                    }
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Box>
      <Flex gap={2} wrap="wrap" hidden={readOnly}>
        <Button
          mode="ghost"
          icon={AddIcon}
          text="Add a row"
          onClick={() => replace([...grid, []])}
        />
        <Button
          mode="ghost"
          icon={AddIcon}
          text="Add a column"
          onClick={() => replace(padded(grid, 0, width + 1))}
        />
        {cell && grid[cell.row]?.[cell.column] && (
          <Button
            mode="ghost"
            icon={LinkIcon}
            text={`Add a link in row ${cell.row + 1}, column ${cell.column + 1}`}
            onClick={() =>
              replace(grid, [...links, { _type: 'cellLink', _key: newKey(), ...cell }])
            }
          />
        )}
        {cell &&
          grid[cell.row]?.[cell.column] &&
          MARKS.map(({ mark, text, icon }) => (
            <Button
              key={mark}
              mode="ghost"
              icon={icon}
              text={text}
              onClick={() => replace(grid, toggled(links, { ...cell, ...selected, mark }))}
            />
          ))}
      </Flex>
      {links.map(
        (each) =>
          each._type === 'cellMark' &&
          each.text &&
          each.row === cell?.row &&
          each.column === cell.column && (
            <Text key={each._key} size={1} muted>
              {each.mark === 'code' ? 'Code' : 'Bold'} in this cell: {each.text}
            </Text>
          ),
      )}
      <CellLinks rows={rows ?? []} readOnly={readOnly} onChange={onChange} />
    </Stack>
  )
}

interface LineMenuProps {
  label: string
  words: [insert: string, remove: string]
  onInsert: () => void
  onDelete?: () => void
}

function LineMenu({
  label,
  words: [insert, remove],
  onInsert,
  onDelete,
}: LineMenuProps): ReactNode {
  return (
    <MenuButton
      id={useId()}
      button={
        <Button
          mode="bleed"
          padding={2}
          icon={EllipsisHorizontalIcon}
          aria-label={`${label} menu`}
        />
      }
      popover={{ portal: true }}
      menu={
        <Menu>
          <MenuItem text={insert} onClick={onInsert} />
          <MenuItem text={remove} tone="critical" disabled={!onDelete} onClick={onDelete} />
        </Menu>
      }
    />
  )
}
