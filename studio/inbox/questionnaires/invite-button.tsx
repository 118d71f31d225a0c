import { ClipboardIcon } from '@sanity/icons'
import { Button, Select, Text, TextInput, useToast, type ButtonProps } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import { useCurrentUser } from 'sanity'
import { useRouter } from 'sanity/router'
import { cleanEmail, cleanLine, contactFields, problemWith } from '@/model/leads/contact-form'
import type { Lead, ResponseLead } from '@/model/leads/lead'
import { outsideFormUrl } from '@/model/questionnaires/outside-form'
import { readSections } from '@/model/questionnaires/questions'
import { ANSWER_PAGE, DEFAULT_LINK_DAYS } from '@/model/questionnaires/response'
import { useLiveQuery, type LiveQuery } from '../../live-query'
import { FormDialog } from '../../ui/form-dialog'
import { Labelled, Message } from '../../ui/parts'
import { useInbox } from '../inbox-context'
import { useLanguage } from '../use-language'
import { inDays, inviting, newLeadId, newLink, withLink } from './links'

const LINK_DAYS = [1, 7, 14, DEFAULT_LINK_DAYS, 90]

const QUESTIONNAIRES: LiveQuery = {
  query: '*[_type == "externalForm"] | order(name asc) { _id, name, sections, form_url }',
  perspective: 'published',
  types: ['externalForm'],
}

interface Props extends Pick<ButtonProps, 'mode' | 'padding' | 'text'> {
  /** Whom to invite, if that is known. */
  person?: Pick<Lead, 'name' | 'email' | 'company'>
  /** To make another link to this response, and not a new response. */
  response?: ResponseLead
}

export function InviteButton({ person, response, ...button }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false)
  const [made, setMade] = useState<{ url: string; id: string }>()
  const router = useRouter()
  const toast = useToast()
  const finish = (id: string): void => {
    setMade(undefined)
    router.navigate({ leadId: id })
  }
  const copy = async (url: string): Promise<void> => {
    await navigator.clipboard.writeText(url)
    toast.push({ status: 'success', title: 'Link copied' })
  }
  return (
    <>
      <Button {...button} icon={ClipboardIcon} onClick={() => setOpen(true)} />
      {isOpen && (
        <InviteDialog
          person={person}
          response={response}
          onClose={() => setOpen(false)}
          onMade={(id, url) => (url ? setMade({ id, url }) : finish(id))}
        />
      )}
      {made && (
        <FormDialog
          title="Personal link"
          action="Copy the link"
          dismissal="Close"
          onSubmit={() => copy(made.url)}
          onClose={() => finish(made.id)}
        >
          <TextInput
            aria-label="The link"
            readOnly
            value={made.url}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <Text size={1} muted>
            Anyone who has it can read and change the answers. It is shown only now, and it stops
            working if you are removed from the staff.
          </Text>
        </FormDialog>
      )}
    </>
  )
}

type DialogProps = Pick<Props, 'person' | 'response'> & {
  onClose: () => void
  onMade: (id: string, url?: string) => void
}

function InviteDialog({ person, response, onClose, onMade }: DialogProps): ReactNode {
  const { store, settings } = useInbox()
  const shownTo = useCurrentUser()?.id
  const language = useLanguage()
  const stored =
    useLiveQuery<{ _id: string; name?: string; sections?: unknown; form_url?: unknown }[]>(
      QUESTIONNAIRES,
    )
  const forms = stored?.filter(
    ({ form_url, sections }) => !outsideFormUrl(form_url) && readSections(sections).length > 0,
  )
  // Fixed for the dialog, so that trying again after a lost reply makes no second response.
  const [id] = useState(() => response?._id ?? newLeadId())
  const [who, setWho] = useState({ name: person?.name ?? '', email: person?.email ?? '' })
  const [isMailed, setMailed] = useState(settings.notifies.mail)
  const problems = (['name', 'email'] as const).filter((field) =>
    problemWith(contactFields[field], who[field]),
  )

  const submit = async (fields: FormData): Promise<void> => {
    const expiresAt = inDays(Number(fields.get('days')))
    const { token, link } = newLink(id, { expiresAt, shownTo })
    const change = (lead: Partial<Lead>): Partial<Lead> =>
      isMailed ? inviting(lead, expiresAt) : withLink(lead, link)
    if (!response) {
      const { _id, name, sections } = forms!.find(
        (each) => each._id === fields.get('questionnaire'),
      )!
      await store.create({
        _id: id,
        kind: 'questionnaire',
        status: 'contacted',
        progress: 'invited',
        name: cleanLine(who.name),
        email: cleanEmail(who.email),
        company: person?.company,
        questionnaire: {
          id: _id,
          title: name ?? 'Questionnaire',
          language,
          sections: readSections(sections),
        },
      })
    }
    await store.change(id, change)
    onMade(id, isMailed ? undefined : settings.siteUrl + ANSWER_PAGE + token)
  }

  return (
    <FormDialog
      title={response ? 'New link' : 'Send a questionnaire'}
      action={isMailed ? 'Mail the link' : 'Make the link'}
      isDisabled={!response && (!forms?.length || problems.length > 0)}
      onSubmit={submit}
      onClose={onClose}
    >
      {!response && (
        <>
          {forms?.length === 0 && (
            <Message tone="caution">
              No published questionnaire has questions. Write one under Content → Questionnaires.
            </Message>
          )}
          <Labelled label="Questionnaire">
            <Select name="questionnaire">
              {forms?.map(({ _id, name }) => (
                <option key={_id} value={_id}>
                  {name}
                </option>
              ))}
            </Select>
          </Labelled>
          {(['name', 'email'] as const).map((field) => (
            <Labelled key={field} label={contactFields[field].label}>
              <TextInput
                value={who[field]}
                onChange={({ currentTarget }) => setWho({ ...who, [field]: currentTarget.value })}
              />
            </Labelled>
          ))}
          {problems.length > 0 && (
            <Text size={1} muted>
              {problems[0] === 'name'
                ? 'Enter the client’s name.'
                : 'Enter an email address like jane@example.com.'}
            </Text>
          )}
        </>
      )}
      <Labelled label="The link works for">
        <Select name="days" defaultValue={DEFAULT_LINK_DAYS}>
          {LINK_DAYS.map((days) => (
            <option key={days} value={days}>
              {days === 1 ? '1 day' : `${days} days`}
            </option>
          ))}
        </Select>
      </Labelled>
      {settings.notifies.mail && (
        <Labelled label="How to send it">
          <Select
            value={String(isMailed)}
            onChange={({ currentTarget }) => setMailed(currentTarget.value === 'true')}
          >
            <option value="true">The site mails it</option>
            <option value="false">I copy it</option>
          </Select>
        </Labelled>
      )}
    </FormDialog>
  )
}
