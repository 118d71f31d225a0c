import type { ReactNode } from 'react'
import { deriveFactors } from '@/calculator/factors'
import type { MeasureId } from '@/calculator/measures'
import styles from './animations.module.css'
import { useWords } from '../setup'

export const GAUGE_FRAMES = 34

/** One tick mark for every two percentage points. */
const MARKS = Array.from({ length: 50 }, (_, at) => 2 * at + 1)
const EVENTS = ['calculator.event1', 'calculator.event2', 'calculator.event3'] as const

export function Gauge({ measures, frame }: { measures: MeasureId[]; frame: number }): ReactNode {
  const t = useWords()
  const { affectedPercent } = deriveFactors({ measures })
  const time = frame / GAUGE_FRAMES
  // Eases in and out, like a real outbreak.
  const percent = Math.round(affectedPercent * time ** 2 * (3 - 2 * time))
  return (
    <div className={styles.gauge}>
      <svg viewBox="-160 -160 320 170" aria-hidden>
        <path d="M-112 0a112 112 0 0 1 224 0" />
        {MARKS.map((mark) => (
          <path
            key={mark}
            d="M-155 0h31"
            transform={`rotate(${mark * 1.8})`}
            className={mark <= percent ? styles.hit : styles.mark}
          />
        ))}
        <text y="-28" className={styles.reading}>
          {`${percent}%`}
        </text>
        <text y="-2">{t('calculator.infected')}</text>
      </svg>
      <p role="status">
        {t(EVENTS[Math.floor(time * EVENTS.length)] ?? 'calculator.reach', {
          percent: affectedPercent,
        })}
      </p>
    </div>
  )
}
