import type { ReactNode } from 'react'

/** Strokes on a 24-unit grid. */
const paths = {
  arrowLeft: 'M19 12H5m6-6-6 6 6 6',
  arrowRight: 'M5 12h14m-6-6 6 6-6 6',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  close: 'M6 6l12 12M18 6 6 18',
  download: 'M12 4v11m-5-4.5 5 5 5-5M5 20h14',
  external: 'M8 16 17 7M9 7h8v8',
  info: 'M12 11v5m0-8.2v.1M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0',
  mail: 'M4 6h16v12H4zm0 1 8 6 8-6',
  menu: 'M4 7h16M4 12h16M4 17h16',
  phone: 'M5 4h4l1.5 4.5L8.5 10a12 12 0 0 0 5.5 5.5l1.5-2L20 15v4l-1 1A15 15 0 0 1 4 5z',
  place:
    'M12 21c-4-4-7-7.3-7-11a7 7 0 0 1 14 0c0 3.7-3 7-7 11m2.5-11a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0',
  play: 'M8 5.5v13l11-6.5z',
  plus: 'M12 5v14M5 12h14',
  print: 'M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z',
  search: 'm20 20-4.5-4.5M17.5 10.75a6.75 6.75 0 1 1-13.5 0 6.75 6.75 0 0 1 13.5 0',
  warning: 'M12 10v4m0 3v.1M12 4l9.5 16h-19z',
}

export type IconName = keyof typeof paths

/** Icons are decorative, and hidden from screen readers. */
export function Icon({ name, size = 20 }: { name: IconName; size?: number }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" width={size} height={size} aria-hidden>
      <path d={paths[name]} />
    </svg>
  )
}
