import { Heading, Spinner, Stack, Text } from '@sanity/ui'
import prettyBytes from 'pretty-bytes'
import type { ReactNode } from 'react'
import { useIsAdministrator } from '../people/use-role'
import { Message, Placeholder, reasonOf, ToolPage } from '../ui/parts'
import { Backups } from './backups'
import { Checks } from './checks'
import { Mail } from './mail'
import { Note, Section, Trouble } from './parts'
import { useStatus } from './use-status'

export function StatusTool(): ReactNode {
  if (useIsAdministrator()) return <Overview />
  return <Placeholder>Only administrators can see the site’s status.</Placeholder>
}

function Overview(): ReactNode {
  const { data, error } = useStatus()
  return (
    <ToolPage>
      <Stack gap={4}>
        <Heading as="h1" style={{ marginBottom: 12 }}>
          Status
        </Heading>
        {Boolean(error) && (
          <Message role="alert" tone="critical" border>
            {reasonOf(error)}
          </Message>
        )}
        {!data && !error && <Spinner muted />}
        {data && (
          <>
            <Backups {...data.backups} />
            <Mail mail={data.mail} />
            <Section title="Disk">
              {data.disk.trouble ? (
                <Trouble {...data.disk.trouble} />
              ) : (
                <Text size={1}>
                  {Number.isFinite(data.disk.freeBytes)
                    ? `${prettyBytes(data.disk.freeBytes)} free`
                    : 'This disk does not tell its size.'}
                </Text>
              )}
            </Section>
            <Checks {...data} />
            <Note>
              Version {data.version.site}, on Node {data.version.node}
            </Note>
          </>
        )}
      </Stack>
    </ToolPage>
  )
}
