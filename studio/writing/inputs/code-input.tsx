import { Select } from '@sanity/ui'
import { getCountries } from 'libphonenumber-js/min'
import type { ReactNode } from 'react'
import { set, unset, type StringInputProps } from 'sanity'
import { countryName, currencyName, knownCountry, knownCurrency } from '@/model/locale/region'

const kinds = {
  currency: {
    codes: () => Intl.supportedValuesOf('currency'),
    known: knownCurrency,
    nameOf: currencyName,
    standard: 'US Dollar',
  },
  country: {
    codes: getCountries,
    known: knownCountry,
    nameOf: countryName,
    standard: 'United States',
  },
}

/** A list of currencies or countries by name, which stores the ISO code. */
export function CodeInput({
  kind,
  ...props
}: StringInputProps & { kind: keyof typeof kinds }): ReactNode {
  const { value, path, onChange, readOnly, elementProps } = props
  const { id, ref, onFocus, onBlur } = elementProps
  const { codes, known, nameOf, standard } = kinds[kind]
  const chosen = known(value)
  const options = [...new Set([...codes(), ...(chosen ? [chosen] : [])])]
    .map((code) => ({ code, name: nameOf(code) ?? code }))
    .sort((a, b) => a.name.localeCompare(b.name))
  return (
    <Select
      {...{ id, ref, onFocus, onBlur }}
      disabled={readOnly}
      value={chosen ?? ''}
      onChange={({ currentTarget: { value: code } }) => onChange(code ? set(code) : unset())}
    >
      <option value="">{path.length === 1 ? `Standard (${standard})` : ''}</option>
      {options.map(({ code, name }) => (
        <option key={code} value={code}>
          {name} ({code})
        </option>
      ))}
    </Select>
  )
}
