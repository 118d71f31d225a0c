import { Button, Card, Flex, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { set, type ArrayOfObjectsInputProps } from 'sanity'
import { formatAmount } from '@/calculator/format'
import { STANDARD_CLAIMS } from '@/model/calculator-settings'
import { Explained } from '../../ui/parts'
import { newKey } from '../new-key'

/** While the list is empty, shows the figures that the report then uses, and offers to copy them in. */
export function ClaimsInput(props: ArrayOfObjectsInputProps): ReactNode {
  if (props.value?.length) return props.renderDefault(props)
  const copy = (): void =>
    props.onChange(
      set(STANDARD_CLAIMS.map((claim) => ({ _type: 'claim', _key: newKey(), ...claim }))),
    )
  return (
    <Card padding={3} radius={2} tone="transparent" border>
      <Stack gap={4}>
        <Text size={1} weight="semibold">
          The standard figures are in use
        </Text>
        {STANDARD_CLAIMS.map(({ label, amount, currency, source, year }) => (
          <Explained key={amount} title={`${label}: ${formatAmount(amount, { currency })}`}>
            {source}, for {year}
          </Explained>
        ))}
        <Flex>
          <Button mode="ghost" text="Edit the figures" disabled={props.readOnly} onClick={copy} />
        </Flex>
      </Stack>
    </Card>
  )
}
