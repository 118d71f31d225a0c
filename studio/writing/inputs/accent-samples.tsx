import type { ReactNode } from 'react'
import type { Palette, Theme } from '@/platform/colors'
import styles from './accent.module.css'

export function AccentSamples({ palette }: { palette: Palette }): ReactNode {
  return (
    <div className={styles.samples}>
      <Sample name="On a light page" theme={palette.light} />
      <Sample name="On a dark page" theme={palette.band} />
    </div>
  )
}

function Sample({ name, theme }: { name: string; theme: Theme }): ReactNode {
  const { page, text, accent, accentFill, accentEdge, onAccent, accentWash } = theme
  const shades = [
    {
      label: 'Button',
      code: accentFill,
      style: { background: accentFill, borderColor: accentEdge, color: onAccent },
    },
    { label: 'Link', code: accent, style: { color: accent, textDecoration: 'underline' } },
    { label: 'Panel', code: accentWash, style: { background: accentWash } },
  ]
  return (
    <figure className={styles.sample} style={{ background: page, color: text }}>
      <figcaption>{name}</figcaption>
      {shades.map(({ label, code, style }) => (
        <div key={label}>
          <b style={style}>{label}</b> <small>{code}</small>
        </div>
      ))}
    </figure>
  )
}
