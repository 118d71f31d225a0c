import { Button, Stack } from '@sanity/ui'
import type { ReactNode } from 'react'
import { set, type ArrayOfObjectsInputProps } from 'sanity'
import { fixedPageList } from '@/model/urls/fixed-pages'

/** An empty list stands for the standard links, so adding one link to it would drop them all. */
export function LinkListInput(props: ArrayOfObjectsInputProps): ReactNode {
  if (props.value?.length || props.readOnly) return props.renderDefault(props)
  const standard = fixedPageList
    .filter(({ menu }) => (props.id === 'menu' ? menu === 'header' : menu))
    .map(({ type }) => ({
      _type: 'siteLink',
      _key: type,
      target: { _type: 'reference', _ref: type, _weak: true },
    }))
  return (
    <Stack>
      <Button
        mode="ghost"
        text="Change the standard links"
        onClick={() => props.onChange(set(standard))}
      />
    </Stack>
  )
}
