import { LaunchIcon } from '@sanity/icons'
import { Box, Button, Card, Flex, Heading, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import type { Fact } from '@/calculator/answers'
import { answersOf, totalOf } from '@/calculator/stored-estimate'
import { detailsOf, isResponse, type Lead } from '@/model/leads/lead'
import { useInbox } from './inbox-context'
import { FactRow, Section, Typed } from './parts'
import { mailto } from './reply'
import { useLanguage } from './use-language'
import { QuestionnaireResponse } from './questionnaires/response'

const hrefs: Record<string, (value: string) => string | undefined> = {
  Email: mailto,
  // Only a plain number becomes a link. One with an extension would be dialed wrongly.
  Phone: (phone) =>
    /^\+?[\d\s().-]{5,}$/.test(phone) ? `tel:${phone.replace(/[^+\d]/g, '')}` : undefined,
}

/** What the visitor sent. */
export function LeadContent({ lead }: { lead: Lead }): ReactNode {
  const { siteUrl } = useInbox().settings
  const language = useLanguage()
  const total = totalOf(lead, language)
  const answers = answersOf(lead, language)
  return (
    <>
      {lead.message && (
        <Card tone="transparent" padding={4} radius={3}>
          <Text>
            <Typed>{String(lead.message)}</Typed>
          </Text>
        </Card>
      )}
      {total && (
        <Card tone="transparent" padding={4} radius={3}>
          <Flex align="center" justify="space-between" gap={4} wrap="wrap">
            <Stack gap={3}>
              <Text size={1} muted>
                Estimated loss
              </Text>
              <Heading as="p" size={3}>
                <Typed>{total}</Typed>
              </Heading>
            </Stack>
            {lead.reportUrl && (
              <Button
                as="a"
                href={siteUrl + lead.reportUrl}
                target="_blank"
                rel="noreferrer"
                mode="ghost"
                iconRight={LaunchIcon}
                text="Open the report"
              />
            )}
          </Flex>
        </Card>
      )}
      {isResponse(lead) && <QuestionnaireResponse lead={lead} />}
      <FactList title="Details" facts={detailsOf(lead)} />
      {answers.length > 0 && <FactList title="Answers" facts={answers} />}
    </>
  )
}

function FactList({ title, facts }: { title: string; facts: Fact[] }): ReactNode {
  return (
    <Section title={title}>
      <Box as="dl">
        {facts.map(({ label, value }) => {
          const href = hrefs[label]?.(value)
          return (
            <FactRow key={label} label={label}>
              <Text size={1}>
                <Typed>{href ? <a href={href}>{value}</a> : <bdi>{value}</bdi>}</Typed>
              </Text>
            </FactRow>
          )
        })}
      </Box>
    </Section>
  )
}
