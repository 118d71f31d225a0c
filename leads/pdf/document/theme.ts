import { StyleSheet, type Styles as Sheet } from '@react-pdf/renderer'
import { createContext, useContext } from 'react'
import { standardPalette, type Palette } from '@/platform/colors'
import { DISPLAY_FONT } from './fonts'

export const PaletteContext = createContext(standardPalette)

type Styles = Record<
  'display' | 'heading' | 'prose' | 'strong' | 'soft' | 'small' | 'columns' | 'fill' | 'row',
  Sheet[string]
>

const stylesOf = ({ light }: Palette): Styles =>
  StyleSheet.create({
    display: { fontFamily: DISPLAY_FONT },
    heading: { fontFamily: DISPLAY_FONT, fontSize: 14, marginBottom: 6 },
    prose: { fontSize: 9.5, lineHeight: 1.45 },
    strong: { fontWeight: 600 },
    soft: { color: light.textSoft },
    small: { fontSize: 8.5, color: light.textSoft },
    columns: { flexDirection: 'row', gap: 28 },
    fill: { flex: 1 },
    row: {
      flexDirection: 'row',
      gap: 12,
      paddingVertical: 5,
      borderTopWidth: 0.5,
      borderColor: light.line,
    },
  })

export function useTheme(): Palette & { styles: Styles } {
  const palette = useContext(PaletteContext)
  return { ...palette, styles: stylesOf(palette) }
}
