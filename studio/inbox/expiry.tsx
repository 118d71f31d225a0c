import { Box, Button, Select, Text } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import { counted } from '@/model/counted'
import { EXPIRED, EXPIRY_ID, EXPIRY_MONTHS, expiryCutoff } from '@/model/leads/lead'
import { useIsAdministrator } from '../people/use-role'
import { FormDialog } from '../ui/form-dialog'
import { Labelled, Message } from '../ui/parts'
import { CopiesStay } from './erase-button'
import { useInbox, useLive } from './inbox-context'
import { Section } from './parts'

const COUNT_QUERY = `{"all": count(*[${EXPIRED}]), "won": count(*[${EXPIRED} && status == "won"])}`

/** Null until someone has chosen, and 0 for never. */
const CHOICE_QUERY = `*[_id == "${EXPIRY_ID}"][0]{"months": coalesce(months, 0)}.months`

export function Expiry(): ReactNode {
  const { result: months, isCurrent } = useLive<number | null>(CHOICE_QUERY)
  const isAdministrator = useIsAdministrator()
  if (!isCurrent) return null
  return (
    <Section title="How long leads are kept">
      <Text size={1} muted>
        {months
          ? `A lead is erased ${counted(months, 'month')} after it arrived, and the privacy notice says so.`
          : 'Until someone erases them.'}
      </Text>
      {isAdministrator && <ExpiryButton current={months ?? undefined} />}
    </Section>
  )
}

export function ExpiryButton({ current }: { current?: number }): ReactNode {
  const [isAsking, setAsking] = useState(false)
  return (
    <Box>
      <Button mode="ghost" text="Set an expiry…" onClick={() => setAsking(true)} />
      {isAsking && <ExpiryDialog current={current} onClose={() => setAsking(false)} />}
    </Box>
  )
}

/** Nothing can be saved until the dialog has said how many leads it would erase. */
function ExpiryDialog({ current, onClose }: { current?: number; onClose: () => void }): ReactNode {
  const { store } = useInbox()
  const [months, setMonths] = useState(current ?? 0)
  const [now] = useState(() => new Date())
  const { result, isCurrent } = useLive<{ all: number; won: number }>(COUNT_QUERY, {
    before: expiryCutoff(months, now),
  })
  const due = months > 0 && isCurrent ? result : undefined
  return (
    <FormDialog
      title="How long leads are kept"
      action={due?.all ? `Save, and erase ${counted(due.all, 'lead')}` : 'Save'}
      isDestructive={Boolean(due?.all)}
      isDisabled={months === current || (months > 0 && !due)}
      onSubmit={() => store.setExpiry(months || undefined)}
      onClose={onClose}
    >
      <Labelled label="Erase a lead, whatever its status">
        <Select
          value={months}
          onChange={({ currentTarget }) => setMonths(Number(currentTarget.value))}
        >
          {[...new Set([0, ...EXPIRY_MONTHS, current ?? 0])].map((each) => (
            <option key={each} value={each}>
              {each ? `${counted(each, 'month')} after it arrived` : 'Never'}
            </option>
          ))}
        </Select>
      </Labelled>
      {months > 0 && (
        <>
          <Message role="status" tone={due?.all ? 'caution' : 'transparent'} border>
            {!due
              ? 'Counting…'
              : due.all === 0
                ? 'No lead is that old yet.'
                : `${counted(due.all, 'lead')} will be erased at once, with notes and history (${due.won} won). It cannot be undone.`}
          </Message>
          <CopiesStay />
        </>
      )}
    </FormDialog>
  )
}
