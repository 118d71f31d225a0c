// libphonenumber's data is large, so a browser loads this file only at the question about the phone.
import {
  getExampleNumber,
  isPossiblePhoneNumber,
  isSupportedCountry,
  type CountryCode,
} from 'libphonenumber-js/min'
import examples from 'libphonenumber-js/mobile/examples'
import { STANDARD_COUNTRY } from '@/model/locale/region'
import { isUsNumber, plainPhone } from './phone'

const supported = (country = STANDARD_COUNTRY): CountryCode | undefined =>
  isSupportedCountry(country) ? country : undefined

/**
 * A US number, one with a country code, or one in the national form of the site's country. Only its
 * length is judged: new ranges open all the time, and a refused number is a lost lead.
 */
export function isPhoneNumber(text: string, country?: string): boolean {
  const plain = plainPhone(text)
  if (plain.split('(').length !== plain.split(')').length) return false
  const international = plain.replace(/^\(?(00|\+) ?/, '+')
  return (
    isUsNumber(text) ||
    [plain, international].some((each) => isPossiblePhoneNumber(each, supported(country)))
  )
}

export function examplePhone(country = STANDARD_COUNTRY): string | undefined {
  const code = supported(country)
  return country === 'US'
    ? '(202) 555-0142'
    : code && getExampleNumber(code, examples)?.formatNational()
}
