import { readDraft, updateDraft } from './draft'

const CHARACTER_MILLISECONDS = 45

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches
}

/** Types a card's text into the message box, and never touches what the visitor wrote. */
export class Typist {
  private timer?: ReturnType<typeof setInterval>
  /** Puts the whole text in place. Set only while typing. */
  private complete?: () => void

  offer(box: HTMLTextAreaElement, text: string, service?: string): void {
    this.finish()
    const { offered } = readDraft()
    const at = offered ? box.value.indexOf(offered) : -1
    if (at < 0 && box.value.trim()) return
    const before = at < 0 ? '' : box.value.slice(0, at)
    const after = at < 0 ? '' : box.value.slice(at + (offered?.length ?? 0))

    const characters = [...text]
    let count = 0
    const show = (typed: string): void => {
      box.value = before + typed + after
    }
    this.complete = () => show(text)
    updateDraft({ offered: text, service, message: before + text + after })
    if (prefersReducedMotion()) return this.finish()
    show('')
    this.timer = setInterval(() => {
      show(characters.slice(0, ++count).join(''))
      if (count >= characters.length) this.stop()
    }, CHARACTER_MILLISECONDS)
  }

  /** Stops mid-sentence, for when the visitor starts typing in the box. */
  stop(): void {
    clearInterval(this.timer)
    this.complete = undefined
  }

  /** Completes the sentence at once, for when the visitor moves to another field. */
  finish(): void {
    this.complete?.()
    this.stop()
  }
}
