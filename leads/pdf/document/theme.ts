import { StyleSheet } from '@react-pdf/renderer'
import { dark, light } from '@/platform/colors'
import { DISPLAY_FONT } from './fonts'

export const colors = {
  ink: light.text,
  soft: light.textSoft,
  line: light.line,
  paper: light.page,
  accent: light.accent,
  wash: light.accentWash,
  caution: light.caution,
  // These two are for text on the dark band.
  mint: dark.accent,
  mist: dark.textSoft,
}

export const styles = StyleSheet.create({
  display: { fontFamily: DISPLAY_FONT },
  heading: { fontFamily: DISPLAY_FONT, fontSize: 14, marginBottom: 6 },
  prose: { fontSize: 9.5, lineHeight: 1.45 },
  strong: { fontWeight: 600 },
  soft: { color: colors.soft },
  small: { fontSize: 8.5, color: colors.soft },
  columns: { flexDirection: 'row', gap: 28 },
  fill: { flex: 1 },
  row: {
    flexDirection: 'row',
    gap: 12,
    paddingVertical: 5,
    borderTopWidth: 0.5,
    borderColor: colors.line,
  },
})
