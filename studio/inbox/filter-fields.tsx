import { Button, Grid, Select, Stack, TextInput } from '@sanity/ui'
import type { ChangeEvent, ReactNode } from 'react'
import { kindLabels } from '@/model/leads/lead'
import { Labelled, Message } from '../ui/parts'
import { useLive } from './inbox-context'
import { NO_FILTERS, SERVICES_QUERY, type Filters } from './queries'

export function FilterFields({
  filters,
  onChange,
}: {
  filters: Filters
  onChange: (filters: Filters) => void
}): ReactNode {
  const { result = [] } = useLive<unknown[]>(SERVICES_QUERY)
  const services = [...new Set([...result.map(String), filters.service])]
    .filter(Boolean)
    .sort((a, b) => a.localeCompare(b))
  const field = (name: keyof Filters): object => ({
    fontSize: 1,
    padding: 2,
    value: filters[name],
    onChange: ({ currentTarget }: ChangeEvent<HTMLInputElement>) =>
      onChange({ ...filters, [name]: currentTarget.value }),
  })
  return (
    <Stack gap={3} paddingY={2}>
      <Grid gridTemplateColumns={2} gap={3}>
        <Labelled label="Kind">
          <Select {...field('kind')}>
            <option value="">Any</option>
            {Object.entries(kindLabels).map(([kind, label]) => (
              <option key={kind} value={kind}>
                {label}
              </option>
            ))}
          </Select>
        </Labelled>
        <Labelled label="Service">
          <Select {...field('service')}>
            <option value="">Any</option>
            {services.map((service) => (
              <option key={service} value={service}>
                {service}
              </option>
            ))}
          </Select>
        </Labelled>
        <Labelled label="From">
          <TextInput type="date" max="9999-12-31" {...field('from')} />
        </Labelled>
        <Labelled label="To">
          <TextInput type="date" max="9999-12-31" {...field('to')} />
        </Labelled>
      </Grid>
      {filters.to && filters.from > filters.to && (
        <Message tone="caution">“From” is after “To”.</Message>
      )}
      {Object.values(filters).some(Boolean) && (
        <Button
          mode="ghost"
          padding={2}
          text="Clear the filters"
          onClick={() => onChange(NO_FILTERS)}
        />
      )}
    </Stack>
  )
}
