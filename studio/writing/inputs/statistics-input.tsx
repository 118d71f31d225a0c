import { Button, Card, Flex, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { insert, set, setIfMissing, type ArrayOfObjectsInputProps } from 'sanity'
import { doubts, sourcedStatistics } from '@/model/checklist/sourced-statistics'
import { Explained } from '../../ui/parts'
import { newKey } from '../new-key'

interface Statistic {
  _key: string
  figure?: string
  source?: string
}

/** Offers published figures while the list is short of its two, or still has a starter figure. */
export function StatisticsInput(props: ArrayOfObjectsInputProps): ReactNode {
  const statistics: Statistic[] = props.value ?? []
  const doubted = statistics.find(
    ({ figure = '', source }) => doubts.has(figure) && !source?.trim(),
  )
  const offers = sourcedStatistics.filter(
    (offer) => !statistics.some(({ source }) => source === offer.source),
  )
  const isOffered = !props.readOnly && (doubted || statistics.length < 2)

  const choose = (offer: (typeof offers)[number]): void => {
    const item = { _type: 'statistic', _key: newKey(), ...offer }
    props.onChange(
      doubted
        ? set({ ...item, _key: doubted._key }, [{ _key: doubted._key }])
        : [setIfMissing([]), insert([item], 'after', [-1])],
    )
  }
  return (
    <Stack gap={3}>
      {props.renderDefault(props)}
      {isOffered && (
        <Card padding={3} radius={2} tone="transparent" border>
          <Stack gap={4}>
            <Text size={1} weight="semibold">
              Figures with a source
            </Text>
            {offers.map((offer) => (
              <Flex key={offer.source} align="center" gap={3}>
                <Explained title={`${offer.figure} ${offer.text}`}>{offer.source}</Explained>
                <Button
                  mode="ghost"
                  text={doubted ? `Use instead of “${doubted.figure}”` : 'Add'}
                  onClick={() => choose(offer)}
                />
              </Flex>
            ))}
          </Stack>
        </Card>
      )}
    </Stack>
  )
}
