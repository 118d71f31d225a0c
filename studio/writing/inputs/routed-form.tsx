import { Stack } from '@sanity/ui'
import { createContext, use, useMemo, type FormEvent, type ReactNode } from 'react'
import {
  getPublishedId,
  set,
  unset,
  useFormValue,
  type ObjectInputProps,
  type StringInputProps,
} from 'sanity'
import { routedTypes, type RoutedType } from '@/model/urls/routed-types'
import { slugify } from '@/model/urls/slugify'
import { useEditState } from '../../compat/internal-names'
import { wasEverPublished, type Routed } from '@/model/urls/former-paths'
import { ScheduleNotice } from '../publishing/schedule-notice'

interface Form {
  type: RoutedType
  optional?: boolean
  nested?: boolean
  titleField: string
  prefix: string
  publishedPath?: string
  isNew: boolean
  /** Patches the whole document. An input's own `onChange` reaches only its field. */
  onChange: ObjectInputProps['onChange']
}

const FormContext = createContext<Form | undefined>(undefined)

export const useRoutedForm = (): Form | undefined => use(FormContext)

/** The whole form of a document that has a path. */
export function RoutedForm(props: ObjectInputProps): ReactNode {
  const { schemaType, value, onChange } = props
  const type = schemaType.name as RoutedType
  const id = getPublishedId(value?._id)
  const { draft, published, ready } = useEditState(id, type)
  const isNew = ready && !wasEverPublished(draft, published)
  const publishedPath = (published as Routed | null)?.path?.current
  const form = useMemo(
    () => ({ ...routedTypes[type], type, publishedPath, isNew, onChange }),
    [type, publishedPath, isNew, onChange],
  )
  return (
    <FormContext value={form}>
      <Stack gap={5}>
        <ScheduleNotice id={id} draft={draft} published={published} />
        {props.renderDefault(props)}
      </Stack>
    </FormContext>
  )
}

/** The path follows the title until the page is first published or the writer changes the path. */
export function TitleInput(props: StringInputProps): ReactNode {
  const form = useRoutedForm()
  const path = useFormValue(['path', 'current'])
  const follows =
    form && !form.optional && (!path || (form.isNew && path === slugify(props.value ?? '')))
  if (!follows) return props.renderDefault(props)
  // Both are set in one change, because a path that lagged behind would look like a writer's edit.
  const onChange = ({ currentTarget: { value } }: FormEvent<HTMLInputElement>): void => {
    const current = slugify(value)
    form.onChange([
      value ? set(value, props.path) : unset(props.path),
      current ? set({ _type: 'slug', current }, ['path']) : unset(['path']),
    ])
  }
  return props.renderDefault({ ...props, elementProps: { ...props.elementProps, onChange } })
}
