import { CopyIcon } from '@sanity/icons'
import { Button, Card, Dialog, Flex, Select, Stack, Text, TextInput, useToast } from '@sanity/ui'
import { useId, useState, type ReactNode } from 'react'
import { previewRoutes } from '@/model/urls/routes'
import { shareId, type Share } from '@/model/publishing/workflow'
import { Labelled } from '../ui/parts'
import { ActButton, Pane, Row } from './parts'
import { randomHex } from './random-hex'
import { about, useWorkflow } from './records'
import type { DialogProps } from './review-dialogs'

const LIFETIMES = { 1: 'A day', 7: 'A week', 30: 'A month' }
const DAY_MILLISECONDS = 24 * 3_600_000

export function ShareDraft({ versions, onClose }: DialogProps): ReactNode {
  const { client, me, shares } = useWorkflow(versions.id)
  const [days, setDays] = useState('7')
  const make = (): Promise<unknown> =>
    client.create({
      _id: shareId(randomHex(8)),
      _type: 'workflow.share',
      ...about(versions),
      secret: randomHex(24),
      maker: me,
      expiresAt: new Date(Date.now() + Number(days) * DAY_MILLISECONDS).toISOString(),
    })
  return (
    <Dialog id={useId()} header="Share this draft" width={1} onClose={onClose}>
      <Stack padding={4} gap={5}>
        <Text size={1}>
          Whoever has the link sees this draft as it is edited, and no other, without signing in.
          The link ends when the draft is published, or when anyone is removed from the staff.
        </Text>
        <Flex align="flex-end" gap={3}>
          <Labelled label="It lasts">
            <Select value={days} onChange={({ currentTarget }) => setDays(currentTarget.value)}>
              {Object.entries(LIFETIMES).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </Select>
          </Labelled>
          <ActButton mode="default" tone="primary" padding={3} text="Make a link" act={make} />
        </Flex>
        {shares.toReversed().map((share) => (
          <Card key={share._id} padding={3} radius={2} border>
            <ShareLink share={share} />
          </Card>
        ))}
      </Stack>
    </Dialog>
  )
}

export function ShareLinks(): ReactNode {
  const { shares, isLoaded } = useWorkflow()
  return (
    <Pane
      isLoaded={isLoaded}
      testId="share-links"
      empty="No draft is shared. To share one, open it and choose Share this draft beside Publish."
    >
      {shares.map((share) => (
        <Row key={share._id} {...share}>
          <ShareLink share={share} />
        </Row>
      ))}
    </Pane>
  )
}

function ShareLink({ share }: { share: Share }): ReactNode {
  const { client, formatTime, mayPublish } = useWorkflow()
  const toast = useToast()
  const link = `${location.origin}${previewRoutes.share}?secret=${share.secret}`
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(link)
    toast.push({ status: 'success', title: 'Copied the link' })
  }
  return (
    <Stack gap={3}>
      <Text size={1} muted>
        Made by {share.maker?.name}. Ends {formatTime(share.expiresAt)}.
      </Text>
      {mayPublish && (
        <>
          <TextInput
            aria-label="Link"
            readOnly
            fontSize={1}
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <Flex gap={2}>
            {isSecureContext && (
              <Button
                mode="ghost"
                fontSize={1}
                padding={2}
                icon={CopyIcon}
                text="Copy"
                onClick={copy}
              />
            )}
            <ActButton tone="critical" text="Revoke" act={() => client.delete(share._id)} />
          </Flex>
        </>
      )}
    </Stack>
  )
}
