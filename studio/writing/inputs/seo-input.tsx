import { Card, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { getPublishedId, useFormValue, type ObjectInputProps, type SanityDocument } from 'sanity'
import { documentHref } from '@/model/urls/routed-types'
import { SOCIAL_IMAGE_SIZE, socialImageHref } from '@/model/urls/routes'
import { scheduledFor } from '@/schemas/schedule'
import { useEditState } from '../../compat/internal-names'
import type { Routed } from '@/model/urls/former-paths'
import { useRoutedForm } from './routed-form'

type Fields = SanityDocument & Routed & { title?: string; snippet?: string }

/** Shows under the fields how the page will look in a search result, and when it is shared. */
export function SeoInput({ siteUrl, ...props }: ObjectInputProps & { siteUrl: string }): ReactNode {
  const { type, publishedPath } = useRoutedForm()!
  const document = useFormValue([]) as Fields
  const { published } = useEditState(getPublishedId(document._id), type)
  const companyName = useEditState('settings', 'settings').published?.companyName
  const title = props.value?.title?.trim() || document.title || 'Untitled'
  const description =
    props.value?.description?.trim() || document.snippet || 'The opening words of the text.'
  const isLive = publishedPath && published && !scheduledFor(published)
  return (
    <Stack gap={5}>
      {props.renderDefault(props)}
      <Picture label="In a search result">
        {props.value?.noindex ? (
          <Text size={1} muted>
            Search engines are asked to leave it out.
          </Text>
        ) : (
          <>
            <Text size={1} muted textOverflow="ellipsis">
              {decodeURI(
                siteUrl + documentHref(type, document.path?.current?.toWellFormed() ?? ''),
              )}
            </Text>
            <Text size={3} textOverflow="ellipsis" style={{ color: 'var(--card-link-color)' }}>
              {[title, companyName].filter(Boolean).join(' | ')}
            </Text>
            <Text size={1}>{description}</Text>
          </>
        )}
      </Picture>
      <Picture label="When it is shared">
        {isLive ? (
          // eslint-disable-next-line @next/next/no-img-element -- The site has already sized it.
          <img
            // The revision makes the browser fetch it again after a publish.
            src={`${socialImageHref(documentHref(type, publishedPath))}?${published._rev}`}
            alt="The published title on the site’s sharing picture"
            {...SOCIAL_IMAGE_SIZE}
            style={{ width: '100%', height: 'auto' }}
          />
        ) : (
          <Text size={1} muted>
            Once it is on the site, a picture with its title is shown here.
          </Text>
        )}
        <Text weight="medium">{title}</Text>
        <Text size={1} muted textOverflow="ellipsis">
          {description}
        </Text>
      </Picture>
    </Stack>
  )
}

function Picture({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Stack as="figure" aria-label={label} gap={3}>
      <Text as="figcaption" size={1} weight="medium">
        {label}
      </Text>
      <Card border radius={2} padding={4}>
        <Stack gap={4}>{children}</Stack>
      </Card>
    </Stack>
  )
}
