import { contactFieldNames } from '@/model/leads/contact-form'
import { readDraft, updateDraft } from './draft'

export const controlOf = (form: HTMLFormElement, name: string): HTMLInputElement =>
  form.elements.namedItem(name) as HTMLInputElement

/** Adds to the draft what the visitor typed before the script loaded. */
export function keepEarlyTyping(form: HTMLFormElement): void {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  const draft = readDraft()
  for (const name of contactFieldNames) {
    const control = controlOf(form, name)
    if (!control.value || control.value === draft[name]) continue
    // After Back, the browser restores what the fields held on this page, but the saved draft may
    // be newer.
    const isPutBack = arrival?.type === 'back_forward' && control !== document.activeElement
    if (isPutBack && name in draft) continue
    updateDraft({ [name]: control.value, sendingFrom: undefined })
  }
}

export function fillFromDraft(form: HTMLFormElement): void {
  const draft = readDraft()
  for (const name of contactFieldNames) {
    const control = controlOf(form, name)
    control.value = draft[name] ?? control.value
  }
}
