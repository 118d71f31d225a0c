import { Card, Flex, Switch, useToast } from '@sanity/ui'
import type { ReactNode } from 'react'
import { Explained, reasonOf } from '../ui/parts'
import type { People } from './people-api'

export function SecondStepRule({ api }: { api: People }): ReactNode {
  const { push } = useToast()
  const change = (isRequired: boolean): void =>
    void api
      .requireSecondStep(isRequired)
      .catch((error) => push({ status: 'error', title: reasonOf(error) }))
  return (
    <Card padding={4} radius={3} tone="transparent" border>
      <Flex as="label" align="center" gap={4}>
        <Explained title="Require a second step of everyone">
          A passkey or an authenticator app. Anyone who has none sets one up at their next sign-in.
        </Explained>
        <Switch
          checked={Boolean(api.isSecondStepRequired)}
          onChange={({ currentTarget }) => change(currentTarget.checked)}
        />
      </Flex>
    </Card>
  )
}
