import { useEffect, useState } from 'react'
import { prefersReducedMotion } from '@/components/contact/typist'

export interface Timeline {
  /** How many of the marks have been reached. */
  passed: number
  isOver: boolean
  skip: () => void
}

/** `marks` is a constant list of milliseconds from now. Reduced motion skips to the end. */
export function useTimeline(marks: readonly number[], plays = true): Timeline {
  const [passed, setPassed] = useState(() => (plays && !prefersReducedMotion() ? 0 : marks.length))
  const isOver = passed === marks.length
  useEffect(() => {
    if (isOver) return
    const timers = marks.map((mark, at) => setTimeout(() => setPassed(at + 1), mark))
    return () => timers.forEach(clearTimeout)
  }, [marks, isOver])
  return { passed, isOver, skip: () => setPassed(marks.length) }
}

/** `count` marks at even gaps, the last at `duration`. */
export function evenMarks(duration: number, count: number): number[] {
  return Array.from({ length: count }, (_, at) => ((at + 1) * duration) / count)
}
