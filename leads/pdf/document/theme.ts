import { StyleSheet } from '@react-pdf/renderer'
import { light } from '@/platform/colors'
import { DISPLAY_FONT } from './fonts'

export const styles = StyleSheet.create({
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
