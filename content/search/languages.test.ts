import { expect, test } from 'vitest'
import { searchLanguageOf } from './languages'
import { wordsIn } from './words'

test.each([
  ['de-AT', 'Passwörtern', 'Passwörter'],
  ['de', 'Angriffen', 'Angriff'],
  ['fr', 'l’attaque', 'attaques'],
  ['es', 'ataques', 'ataque'],
  ['ja', 'attacks', 'attack'],
])('in %s, “%s” finds “%s”', (tag, one, other) => {
  const [first, second] = wordsIn(`${one} ${other}`, searchLanguageOf(tag))
  expect(first.terms).toEqual(second.terms)
})
