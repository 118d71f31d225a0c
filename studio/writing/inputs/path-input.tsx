import { Stack, Text } from '@sanity/ui'
import type { FocusEvent, ReactNode } from 'react'
import { set, type ObjectInputProps } from 'sanity'
import { decodePath } from '@/model/routes'
import { slugify } from '@/model/slugify'
import { useAddressedForm } from './addressed-form'

/** Shows the address that the path makes, and tidies what was typed when the writer moves on. */
export function PathInput({
  siteUrl,
  ...props
}: ObjectInputProps & { siteUrl: string }): ReactNode {
  const form = useAddressedForm()
  const path: string = props.value?.current ?? ''
  const onBlur = (event: FocusEvent<HTMLInputElement>): void => {
    const typed = event.currentTarget.value
    const tidy = slugify(decodePath(typed.replace(/^(https?:\/\/[^/]+)?\/?(blog|form)\//, '')))
    if (tidy && tidy !== typed && !props.readOnly) props.onChange(set(tidy, ['current']))
    props.elementProps.onBlur(event)
  }
  const hasMoved = path && form?.publishedPath && form.publishedPath !== path
  return (
    <Stack gap={3}>
      {props.renderDefault({ ...props, elementProps: { ...props.elementProps, onBlur } })}
      {form && (
        <Text size={1} muted style={{ overflowWrap: 'anywhere' }}>
          {path
            ? `The address is ${siteUrl}${form.href('')}${path}`
            : 'The end of the address. It fills itself from the title.'}
        </Text>
      )}
      {hasMoved && (
        <Text size={1} muted>
          Once you publish, the old address will send readers to the new one.
        </Text>
      )}
    </Stack>
  )
}
