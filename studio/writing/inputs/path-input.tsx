import { Stack, Text } from '@sanity/ui'
import type { FocusEvent, ReactNode } from 'react'
import { set, type ObjectInputProps } from 'sanity'
import { parseDocumentHref, slugifyPath } from '@/model/urls/routed-types'
import { decodePath } from '@/model/urls/routes'
import { useRoutedForm } from './routed-form'

/** Shows the URL that the path makes, and tidies what was typed when the writer moves on. */
export function PathInput({
  siteUrl,
  ...props
}: ObjectInputProps & { siteUrl: string }): ReactNode {
  const form = useRoutedForm()
  const path: string = props.value?.current ?? ''
  const onBlur = (event: FocusEvent<HTMLInputElement>): void => {
    const typed = event.currentTarget.value
    // A writer may paste the page's whole URL.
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
            ? `The URL is ${siteUrl}${form.prefix}${path}`
            : 'The end of the URL. It fills itself from the title.'}
        </Text>
      )}
      {hasMoved && (
        <Text size={1} muted>
          Once you publish, the old URL will send readers to the new one.
        </Text>
      )}
    </Stack>
  )
}
