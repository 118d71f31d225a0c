import type { ReactNode } from 'react'
import type { BlockProps } from 'sanity'
import { styled } from 'styled-components'
import { Advice } from './advice'
import { fromRows, type TableRow } from './grid'

const Cells = styled.table`
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
  font-size: 0.8125rem;

  td {
    padding: 0.4em 0.6em;
    border-top: 1px solid var(--card-border-color);
    overflow-wrap: anywhere;
    vertical-align: top;
  }

  tr:first-child {
    font-weight: 600;
  }
`

/** Shows a table's cells and a block's validation message without the writer opening the block. */
export function BlockPreview(props: BlockProps): ReactNode {
  const { schemaType, value, validation, readOnly } = props
  if (schemaType.name === 'block') return props.renderDefault(props)
  return props.renderDefault({
    ...props,
    renderPreview: (preview) => (
      <>
        {props.renderPreview(preview)}
        {schemaType.name === 'table' && <Table rows={(value as { rows?: TableRow[] }).rows} />}
        {!readOnly && (
          <Advice
            validation={validation}
            testId="advice-block"
            hint="Double-click here to do so."
          />
        )}
      </>
    ),
  })
}

function Table({ rows }: { rows?: TableRow[] }): ReactNode {
  return (
    <Cells>
      <tbody>
        {fromRows(rows).map((cells, row) => (
          <tr key={row}>
            {cells.map((text, column) => (
              <td key={column}>{text}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </Cells>
  )
}
