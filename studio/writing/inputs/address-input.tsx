import type { FocusEvent, FormEvent, ReactNode } from 'react'
import { set, type StringInputProps } from 'sanity'
import { readPastedAddress } from '@/model/rich-text/embeds'
import { FORM_HEIGHT } from '@/schemas/external-form'
import { useRoutedForm } from './routed-form'

/** Takes the URL out of an embed code, and adds the `https://` that people leave off. */
export function AddressInput(props: StringInputProps): ReactNode {
  const { elementProps } = props
  const form = useRoutedForm()

  const onChange = (event: FormEvent<HTMLInputElement>): void => {
    const { value } = event.currentTarget
    const embed = /<.*>/s.test(value) && readPastedAddress(value)
    if (!embed) return elementProps.onChange(event)
    if (form && props.id === 'form_url' && embed.height) {
      const height = Math.min(Math.max(embed.height, FORM_HEIGHT.min), FORM_HEIGHT.max)
      form.onChange([set(embed.url, props.path), set(height, ['height'])])
    } else props.onChange(set(embed.url))
  }
  const onBlur = (event: FocusEvent<HTMLInputElement>): void => {
    const { value } = event.currentTarget
    const url = readPastedAddress(value)?.url
    if (url && url !== value && !props.readOnly) props.onChange(set(url))
    elementProps.onBlur(event)
  }
  return props.renderDefault({ ...props, elementProps: { ...elementProps, onChange, onBlur } })
}
