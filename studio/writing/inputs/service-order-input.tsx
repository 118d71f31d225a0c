import { ArrowDownIcon, ArrowUpIcon } from '@sanity/icons'
import { Box, Button, Card, Flex, Spinner, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { set, type ArrayOfObjectsInputProps, type Reference } from 'sanity'
import { useLiveQuery } from '../../live-query'
import { servicesQuery, type ServicesResult } from '../service-order'
import { inOrder } from '@/model/service-order'

/** Always lists the services that exist, so that nobody has to add a new one or clear an old one. */
export function ServiceOrderInput({
  value,
  onChange,
  readOnly,
}: ArrayOfObjectsInputProps): ReactNode {
  const result = useLiveQuery<ServicesResult>(servicesQuery)
  if (!result) return <Spinner muted />
  const order = ((value ?? []) as Partial<Reference>[]).flatMap(({ _ref }) => _ref ?? [])
  const services = inOrder(result.services, order)

  const move = (from: number, to: number): void => {
    const moved = services.toSpliced(from, 1).toSpliced(to, 0, services[from]!)
    onChange(
      set(moved.map(({ _id }) => ({ _type: 'reference', _key: _id, _ref: _id, _weak: true }))),
    )
  }
  return (
    <Stack as="ol" gap={1}>
      {services.map(({ _id, name }, place) => (
        <Card as="li" key={_id} border radius={2} padding={1}>
          <Flex align="center" gap={1}>
            <Box flex={1} padding={2}>
              <Text size={1}>
                {place + 1}. {name ?? 'Untitled'}
              </Text>
            </Box>
            <Button
              mode="bleed"
              icon={ArrowUpIcon}
              aria-label={`Move ${name} up`}
              disabled={readOnly || place === 0}
              onClick={() => move(place, place - 1)}
            />
            <Button
              mode="bleed"
              icon={ArrowDownIcon}
              aria-label={`Move ${name} down`}
              disabled={readOnly || place === services.length - 1}
              onClick={() => move(place, place + 1)}
            />
          </Flex>
        </Card>
      ))}
    </Stack>
  )
}
