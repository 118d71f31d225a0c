'use client'

import { useEffect, useRef, useState, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { takeEarlyClick } from '@/components/site-script/early-clicks'
import { ContactForm } from './contact-form'
import styles from './contact-form.module.css'
import { readDraft, updateDraft } from './draft'
import { prefersReducedMotion, Typist } from './typist'
import type { FormWords } from './form-words'

const OFFER_LINK = 'a[href="#contact"][data-message]'

interface ContactCardProps {
  /** The URL of the page that it is on. */
  page: string
  words: FormWords
  /** Its only button brings the form back. */
  thankYou: ReactNode
}

/**
 * The form, or its thank-you. Any `<a href="#contact" data-message data-service>` on the page
 * brings the form into view and has its message typed, so those links need no script of their own.
 * Its `data-name`, `data-email` and `data-phone` fill those fields, if they are empty.
 */
export function ContactCard({ thankYou, ...props }: ContactCardProps): ReactNode {
  const cardRef = useRef<HTMLDivElement>(null)
  const [typist] = useState(() => new Typist())
  const [isSent, setIsSent] = useState(false)
  const [returns, setReturns] = useState(0)

  // Back can bring the page back as it was left. A new form then reads the draft as it is now.
  useEffect(() => {
    const onPageShow = ({ persisted }: PageTransitionEvent): void => {
      if (persisted) flushSync(() => setReturns((count) => count + 1))
    }
    addEventListener('pageshow', onPageShow)
    return () => removeEventListener('pageshow', onPageShow)
  }, [])

  const show = (sent: boolean, takesFocus = true): void => {
    flushSync(() => setIsSent(sent))
    if (!takesFocus) return
    cardRef.current?.focus({ preventScroll: true })
    cardRef.current?.scrollIntoView({ block: 'nearest' })
  }

  useEffect(() => {
    const card = cardRef.current!
    const messageBox = (): HTMLTextAreaElement => card.querySelector('[name=message]')!
    const offer = ({ dataset }: HTMLElement): void => {
      // The fields are read-only while their message is being sent.
      if (messageBox().readOnly) return
      prefill(card, dataset)
      typist.offer(messageBox(), dataset.message ?? '', dataset.service)
    }
    const onClick = (event: MouseEvent): void => {
      const link = (event.target as Element).closest<HTMLElement>(OFFER_LINK)
      if (!link || event.metaKey || event.ctrlKey || event.shiftKey) return
      event.preventDefault()
      flushSync(() => setIsSent(false))
      offer(link)
      // The card takes the focus, because focusing the message box would open a phone's keyboard.
      card.focus({ preventScroll: true })
      scrollToShow(card, messageBox())
    }
    // The link has already scrolled to the form, and the visitor may be typing in it by now.
    const clicked = takeEarlyClick(OFFER_LINK)
    if (clicked) offer(clicked)
    document.addEventListener('click', onClick)
    return () => document.removeEventListener('click', onClick)
  }, [typist])

  return (
    <div ref={cardRef} tabIndex={-1} className={`panel ${styles.card}`}>
      {isSent ? (
        <div
          className={styles.sent}
          onClick={({ target }) => (target as Element).closest('button') && show(false)}
        >
          {thankYou}
        </div>
      ) : (
        <ContactForm
          key={returns}
          {...props}
          typist={typist}
          onSent={(isFromHere) => show(true, isFromHere)}
        />
      )}
    </div>
  )
}

function prefill(card: HTMLElement, details: DOMStringMap): void {
  for (const name of ['name', 'email', 'phone']) {
    const input = card.querySelector<HTMLInputElement>(`[name=${name}]`)!
    const value = details[name]
    if (input.value || !value) continue
    input.value = value
    updateDraft({ [name]: value, prefilled: { ...readDraft().prefilled, [name]: value } })
  }
}

/** Scrolls to show as much of the section as fits on screen, and always the message box. */
function scrollToShow(card: HTMLElement, box: HTMLElement): void {
  const room = innerHeight - parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop)
  const { bottom } = box.getBoundingClientRect()
  const start = [card.closest('section'), card].find(
    (part) => part && bottom - part.getBoundingClientRect().top <= room,
  )
  const behavior = prefersReducedMotion() ? 'instant' : 'smooth'
  if (start) start.scrollIntoView({ behavior })
  else box.scrollIntoView({ behavior, block: 'end' })
}
