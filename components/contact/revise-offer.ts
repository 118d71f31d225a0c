import { readDraft, updateDraft } from './draft'

export type Offer = Record<'message' | 'name' | 'email' | 'phone', string>

/**
 * Replaces what a link has put into the contact form, where the visitor has not edited it. The
 * message is replaced only if the link named this service.
 */
export function reviseOffer(service: string, offer: Offer): void {
  const draft = readDraft()
  const earlier = { ...draft.prefilled, message: draft.service === service && draft.offered }
  const prefilled = { ...draft.prefilled }
  for (const [name, value] of Object.entries(offer) as [keyof Offer, string][]) {
    if (!earlier[name] || earlier[name] === value) continue
    const isUnedited = draft[name] === earlier[name]
    if (name !== 'message') prefilled[name] = isUnedited ? value : undefined
    updateDraft({ prefilled })
    if (!isUnedited) continue
    updateDraft({ [name]: value, ...(name === 'message' && { offered: value }) })
    const control = document.querySelector<HTMLInputElement>(`#contact [name=${name}]`)
    if (!control) continue
    control.value = value
    // The form treats this event as the visitor's typing, and stops typing its own greeting.
    control.dispatchEvent(new Event('input', { bubbles: true }))
  }
}
