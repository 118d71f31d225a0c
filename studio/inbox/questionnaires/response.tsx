import { DownloadIcon } from '@sanity/icons'
import { Badge, Box, Button, Flex, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { useCurrentUser } from 'sanity'
import type { ResponseLead } from '@/model/leads/lead'
import { shownFields } from '@/model/questionnaires/answers'
import {
  ANSWER_API,
  entriesOf,
  progressLabels,
  type ResponseFile,
} from '@/model/questionnaires/response'
import { slugify } from '@/model/urls/slugify'
import { answersInWords } from '@/wording/answers-in-words'
import { english } from '@/wording/catalogs'
import { fullTime } from '../../ui/times'
import { useAction } from '../../ui/use-action'
import { DownloadButton, saveFile } from '../download-button'
import { useInbox } from '../inbox-context'
import { FactRow, Section, Typed } from '../parts'
import { InviteButton } from './invite-button'
import { inDays, newLink, revoking, withLink, workingLinks } from './links'

/** A questionnaire's state, what staff can do with it, and its answers. */
export function QuestionnaireResponse({ lead }: { lead: ResponseLead }): ReactNode {
  const { store } = useInbox()
  const shownTo = useCurrentUser()?.id
  const [run, isBusy] = useAction('That could not be done')
  const { _id: id, progress, questionnaire, finishedAt } = lead
  const lastsUntil = workingLinks(lead)
    .map(({ expiresAt }) => expiresAt)
    .sort()
    .at(-1)
  const isBeingMailed = lead.deliveries?.invitation?.state === 'pending'
  const name = slugify(questionnaire.title) || 'answers'

  const downloadPdf = async (): Promise<void> => {
    const { token, link } = newLink(id, { expiresAt: inDays(0), shownTo, isDownload: true })
    await store.change(id, (current) => withLink(current, link))
    const response = await fetch(`${ANSWER_API}${token}/pdf`)
    if (!response.ok)
      throw Object.assign(new Error('The PDF could not be made just now.'), {
        statusCode: response.status,
      })
    saveFile(await response.blob(), `${name}-${slugify(lead.name)}.pdf`)
  }

  return (
    <>
      <Section title={questionnaire.title}>
        <Flex align="center" gap={3} wrap="wrap">
          <Badge tone={progress === 'finished' ? 'positive' : 'caution'}>
            {progressLabels[progress]}
          </Badge>
          <Text size={1} muted>
            {progress === 'finished' && finishedAt && `Sent ${fullTime(finishedAt)}. `}
            {lastsUntil
              ? `Its link works until ${fullTime(lastsUntil)}.`
              : isBeingMailed
                ? 'Its link is being mailed.'
                : 'No link to it works.'}
          </Text>
        </Flex>
        <Flex gap={2} wrap="wrap">
          {progress === 'finished' && (
            <Button
              mode="ghost"
              text="Reopen"
              disabled={isBusy}
              onClick={() => run(() => store.change(id, () => ({ progress: 'started' })))}
            />
          )}
          <InviteButton mode="ghost" text="New link" response={lead} />
          {(lastsUntil || isBeingMailed) && (
            <Button
              mode="ghost"
              tone="critical"
              text="Revoke its links"
              disabled={isBusy}
              onClick={() => run(() => store.change(id, revoking))}
            />
          )}
        </Flex>
        <Flex gap={2} wrap="wrap">
          <Button
            mode="ghost"
            icon={DownloadIcon}
            text="PDF"
            disabled={isBusy}
            onClick={() => run(downloadPdf)}
          />
          <DownloadButton
            mode="ghost"
            text="JSON"
            name={name}
            format="response"
            selection={{ query: '*[_id == $id]', params: { id } }}
          />
          <DownloadButton
            mode="ghost"
            text="Everyone’s answers as CSV"
            name={name}
            format="responses"
            selection={{
              query: '*[_type == "lead" && status != "spam" && questionnaire.id == $id]',
              params: { id: questionnaire.id },
            }}
          />
        </Flex>
      </Section>
      {progress !== 'invited' && <Answers lead={lead} />}
    </>
  )
}

function Answers({ lead }: { lead: ResponseLead }): ReactNode {
  const { sections, language } = lead.questionnaire
  return shownFields(sections, entriesOf(lead)).map(
    (fields, at) =>
      fields.length > 0 && (
        <Section key={at} title={sections[at]!.title || 'Answers'}>
          <Box as="dl">
            {answersInWords(fields, english(), language, lead.otherEntries).map(
              ({ field, label, value, others }) => {
                const files = lead.files?.filter((file) => file.field === field.name) ?? []
                return (
                  <FactRow key={field.name} label={label}>
                    <Stack gap={3}>
                      {files.map((file) => (
                        <FileLink key={file._key} file={file} />
                      ))}
                      {files.length === 0 && (
                        <Text size={1} muted={!value}>
                          <Typed>{value || 'Not answered'}</Typed>
                        </Text>
                      )}
                      {others.map((other, at) => (
                        <Text key={at} size={1} muted>
                          <Typed>Also answered: {other}</Typed>
                        </Text>
                      ))}
                    </Stack>
                  </FactRow>
                )
              },
            )}
          </Box>
        </Section>
      ),
  )
}

function FileLink({ file: { asset, name } }: { file: ResponseFile }): ReactNode {
  const { apiHost, projectId, leadsDataset } = useInbox().settings
  const stored = asset._ref.replace(/^file-(.*)-(\w+)$/, '$1.$2')
  return (
    <Text size={1}>
      <Typed>
        <a
          href={`${apiHost}/files/${projectId}/${leadsDataset}/${stored}?${new URLSearchParams({ dl: name })}`}
          download
        >
          {name}
        </a>
      </Typed>
    </Text>
  )
}
