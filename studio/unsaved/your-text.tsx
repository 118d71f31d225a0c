import { Card, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { useSchema, type ObjectSchemaType } from 'sanity'
import type { Edit } from './edits'
import { piecesOf } from './typed-text'
import styles from './unsaved.module.css'

/** The writer's version of one part of a document, with the words that they typed marked. */
export function YourText({ type, edit }: { type: string; edit: Edit }): ReactNode {
  const { fields = [] } = (useSchema().get(type) ?? {}) as Partial<ObjectSchemaType>
  const title = fields.find(({ name }) => name === edit.field)?.type.title ?? edit.field
  const pieces = piecesOf(edit)
  return (
    <Stack gap={2}>
      <Text size={1} weight="medium">
        {title}
      </Text>
      <Card padding={3} radius={2} border tone="default">
        <Text size={1} className={styles.text}>
          {pieces.map(({ value, added }, at) => (added ? <mark key={at}>{value}</mark> : value))}
          {pieces.length === 0 && <em>A change without text</em>}
        </Text>
      </Card>
    </Stack>
  )
}
