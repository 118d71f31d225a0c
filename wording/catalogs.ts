// Chooses the catalog for a language, and lays the staff's own wording over it.
import compileMessage from 'icu-minify/compile'
import { de } from './catalogs/de'
import { en } from './catalogs/en'
import { es } from './catalogs/es'
import { fr } from './catalogs/fr'
import { isMessageKey, overrideProblem, withPlainApostrophes } from './overrides'
import { translator, type Catalog, type Translate, type Wording } from './translate'

export const catalogs: Record<string, Catalog> = { en, de, fr, es }

export function catalogLanguageOf(language = 'en'): string {
  const [base = ''] = language.split('-')
  return Object.hasOwn(catalogs, base) ? base : 'en'
}

/** The library makes objects without a prototype, which React will not send to a browser. */
const compile: typeof compileMessage = (text) => structuredClone(compileMessage(text))

const compiled = new Map<string, Wording['messages']>()

function messagesIn(catalogLanguage: string): Wording['messages'] {
  if (!compiled.has(catalogLanguage)) {
    const messages = Object.entries(catalogs[catalogLanguage]!)
    compiled.set(
      catalogLanguage,
      Object.fromEntries(messages.map(([key, text]) => [key, compile(text)])),
    )
  }
  return compiled.get(catalogLanguage)!
}

/** An override that the Studio would refuse is ignored, since a script can store anything. */
export function wordingFor(
  language?: string,
  overrides: { key: string; text: string }[] = [],
): Wording {
  const catalogLanguage = catalogLanguageOf(language)
  const own = overrides.flatMap(({ key, text }) =>
    isMessageKey(key) && !overrideProblem(key, text)
      ? [[key, compile(withPlainApostrophes(text))] as const]
      : [],
  )
  return {
    language,
    catalogLanguage,
    messages: { ...messagesIn(catalogLanguage), ...Object.fromEntries(own) },
    overridden: own.map(([key]) => key),
  }
}

/** For staff, who read English words around figures that are written in the site's language. */
export function english(language?: string): Translate {
  return translator({ language, catalogLanguage: 'en', messages: messagesIn('en'), overridden: [] })
}
