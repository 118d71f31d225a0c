import type { Lead } from '@/model/leads/lead'

/** Letters with a stroke, which Unicode does not take apart. */
const PLAIN_LETTERS: Record<string, string> = { ł: 'l', ø: 'o', đ: 'd', ı: 'i', ß: 'ss' }

/** Extra spellings for the inbox's search, since GROQ does not ignore accents or punctuation. */
export function searchAs({
  name,
  company = '',
  phone = '',
}: Pick<Lead, 'name' | 'company' | 'phone'>): string | undefined {
  const spellings = [name, company]
    .map((text) => text.toLowerCase())
    .filter((text) => withoutAccents(text) !== text)
    .map(withoutAccents)
  return [...spellings, phone.replace(/\D/g, '')].join(' ').trim() || undefined
}

function withoutAccents(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[łøđıß]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize()
}
