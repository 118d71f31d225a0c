// The schemas hold no components. This chooses the input for each field that needs its own.
import type { ReactNode } from 'react'
import type {
  ArrayOfObjectsInputProps,
  FormComponents,
  InputProps,
  NumberInputProps,
  ObjectInputProps,
  PortableTextInputProps,
  StringInputProps,
} from 'sanity'
import { isRoutedType } from '@/model/urls/routed-types'
import { DateInput } from '../../compat/date-input'
import { PluginsWithHandle } from '../../compat/editor-handle'
import type { StudioSettings } from '../../settings'
import { AccentInput } from './accent-input'
import { AddressInput } from './address-input'
import { RoutedForm, TitleInput, useRoutedForm } from './routed-form'
import { FieldWithAdvice } from './advice'
import { AmountInput } from './amount-input'
import { BlockPreview } from './block-preview'
import { ClaimsInput } from './claims-input'
import { CodeInput } from './code-input'
import { LanguageInput } from './language-input'
import { LinkListInput } from './link-list-input'
import { PathInput } from './path-input'
import { RichTextInput } from './rich-text-input'
import { SeoInput } from './seo-input'
import { ServiceOrderInput } from './service-order-input'
import { StatisticsInput } from './statistics-input'
import { TableInput } from './table-input'
import { TimeZoneInput } from './time-zone-input'
import { ConditionInput, SectionsInput } from './question-inputs'
import { WordingInput } from './wording-input'

export function formComponents({ siteUrl }: StudioSettings): FormComponents {
  function Input(props: InputProps): ReactNode {
    const { path, schemaType } = props
    const form = useRoutedForm()
    const member = schemaType.jsonType === 'array' ? schemaType.of[0]?.name : undefined
    if (path.length === 0 && isRoutedType(schemaType.name)) {
      return <RoutedForm {...(props as ObjectInputProps)} />
    }
    if (props.id === form?.titleField) return <TitleInput {...(props as StringInputProps)} />
    if (schemaType.name === 'slug') {
      return <PathInput {...(props as ObjectInputProps)} siteUrl={siteUrl} />
    }
    if (schemaType.name === 'seo')
      return <SeoInput {...(props as ObjectInputProps)} siteUrl={siteUrl} />
    if (member === 'siteLink') return <LinkListInput {...(props as ArrayOfObjectsInputProps)} />
    if (schemaType.name === 'datetime') return <DateInput {...(props as StringInputProps)} />
    if (props.id === 'timeZone') return <TimeZoneInput {...(props as StringInputProps)} />
    if (props.id === 'language') return <LanguageInput {...(props as StringInputProps)} />
    const name = path.at(-1)
    if (name === 'currency' || name === 'country')
      return <CodeInput {...(props as StringInputProps)} kind={name} />
    if ((path.at(-2) === 'rates' && name !== 'responseHours') || name === 'amount')
      return <AmountInput {...(props as NumberInputProps)} />
    if (props.id === 'accentColor') return <AccentInput {...(props as StringInputProps)} />
    if (path.length === 2 && path[0] === 'socialLinks')
      return <AddressInput {...(props as StringInputProps)} />
    if (
      [
        'url',
        'form_url',
        'href',
        'sourceUrl',
        'to',
        'bookingUrl',
        'encryptionUrl',
        'policyUrl',
      ].includes(String(name))
    ) {
      return <AddressInput {...(props as StringInputProps)} />
    }
    if (schemaType.name === 'richText') {
      return <RichTextInput {...(props as PortableTextInputProps)} />
    }
    if (props.id === 'sections') return <SectionsInput {...(props as ArrayOfObjectsInputProps)} />
    if (name === 'showIf') return <ConditionInput {...(props as ObjectInputProps)} />
    if (props.id === 'wording') return <WordingInput {...(props as ArrayOfObjectsInputProps)} />
    if (member === 'statistic') return <StatisticsInput {...(props as ArrayOfObjectsInputProps)} />
    if (member === 'claim') return <ClaimsInput {...(props as ArrayOfObjectsInputProps)} />
    if (member === 'tableRow') return <TableInput {...(props as ArrayOfObjectsInputProps)} />
    if (member === 'reference' && props.id === 'order') {
      return <ServiceOrderInput {...(props as ArrayOfObjectsInputProps)} />
    }
    return props.renderDefault(props)
  }
  return {
    input: Input,
    field: FieldWithAdvice,
    block: BlockPreview,
    portableText: { plugins: PluginsWithHandle },
  }
}
