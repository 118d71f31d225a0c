import { Stack, Text } from '@sanity/ui'
import type { FocusEvent, ReactNode } from 'react'
import { set, type ObjectInputProps } from 'sanity'
import { parseDocumentHref, slugifyPath } from '@/model/urls/routed-types'
import { decodePath } from '@/model/urls/routes'
import { useRoutedForm } from './routed-form'

/** Shows the address that the path makes, and tidies what was typed when the writer moves on. */
export function PathInput({
  siteUrl,
  ...props
}: ObjectInputProps & { siteUrl: string }): ReactNode {
  const form = useRoutedForm()
  const path: string = props.value?.current ?? ''
  const onBlur = (event: FocusEvent<HTMLInputElement>): void => {
    const typed = event.currentTarget.value
    // A writer may paste the page's whole address.
    const href = typed
      .trim()
      .replace(/^(https?:\/\/[^/]+)?\/?/, '/')
      .replace(/\/$/, '')
    const pasted = form?.nested ? undefined : parseDocumentHref(href)?.path
    const tidy = form && slugifyPath(form.type, pasted ?? decodePath(href))
    if (tidy && tidy !== typed && !props.readOnly) props.onChange(set(tidy, ['current']))
    props.elementProps.onBlur(event)
  }
  const hasMoved = path && form?.publishedPath && form.publishedPath !== path
  return (
    <Stack gap={3}>
      {props.renderDefault({ ...props, elementProps: { ...props.elementProps, onBlur } })}
      {form && (path || !form.optional) && (
        <Text size={1} muted style={{ overflowWrap: 'anywhere' }}>
          {path
            ? `The address is ${siteUrl}${form.prefix}${path}`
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
