import { Text, View } from '@react-pdf/renderer'
import type { ReactNode } from 'react'
import { formatCount, formatMoney } from '@/calculator/format'
import { HEADINGS, REPORT_TITLE, type Report } from '@/calculator/report'
import { Section } from './section'
import { useTheme } from './theme'

/** The first page: a summary that can be read by itself. */
export function Summary({ report }: { report: Report }): ReactNode {
  const { styles, light } = useTheme()
  return (
    <>
      <Text style={[styles.display, { fontSize: 27, marginTop: 14, marginBottom: 6 }]}>
        {REPORT_TITLE}
      </Text>
      {report.warning && (
        <Text style={[styles.strong, { color: light.caution, marginBottom: 4 }]}>
          {report.warning}
        </Text>
      )}
      <Text style={[styles.prose, styles.soft]}>{report.scenario}</Text>
      <KeyFigures report={report} />
      <Section title={HEADINGS.shares}>
        <Chart report={report} />
      </Section>
      <Section title={HEADINGS.savings}>
        <Text style={[styles.prose, styles.soft, { marginBottom: 6 }]}>
          {report.savingsSummary}
        </Text>
        {report.savings.map(({ measure, amount }, at) => (
          <View key={measure.id} style={styles.row}>
            <Text style={[styles.strong, { width: 8, color: light.accent }]}>{at + 1}</Text>
            <View style={[styles.fill, { gap: 1.5 }]}>
              <Text style={styles.strong}>{measure.name}</Text>
              <Text style={styles.small}>{measure.description}</Text>
            </View>
            <Text style={[styles.strong, { color: light.accent }]}>
              {formatMoney(amount, report.language)}
            </Text>
          </View>
        ))}
      </Section>
    </>
  )
}

const TOTAL_WIDTH = 300
/** The width of a digit, as a share of the font's size. */
const DIGIT_WIDTH = 0.56

function KeyFigures({ report }: { report: Report }): ReactNode {
  const { styles, light, dark } = useTheme()
  const total = formatMoney(report.total, report.language)
  const fontSize = Math.min(38, TOTAL_WIDTH / (total.length * DIGIT_WIDTH))
  const label = { fontSize: 8.5, color: dark.textSoft }
  const figure = [styles.display, { fontSize: 16, color: light.page }]
  return (
    <View
      style={{
        flexDirection: 'row',
        alignItems: 'center',
        marginTop: 14,
        paddingVertical: 14,
        paddingHorizontal: 22,
        borderRadius: 8,
        backgroundColor: light.text,
      }}
    >
      <View style={styles.fill}>
        <Text style={label}>{HEADINGS.total}</Text>
        <Text style={[styles.display, { fontSize, color: dark.accent }]}>{total}</Text>
      </View>
      <View style={{ paddingLeft: 20, borderLeftWidth: 0.5, borderColor: light.textSoft }}>
        <Text style={label}>{HEADINGS.infected}</Text>
        <Text style={figure}>{formatCount(report.infectedEndpoints, report.language)}</Text>
        <Text style={[label, { marginTop: 5 }]}>{HEADINGS.days}</Text>
        <Text style={figure}>{formatCount(report.recoveryDays, report.language)}</Text>
      </View>
    </View>
  )
}

function Chart({ report }: { report: Report }): ReactNode {
  const { shares, total } = report
  const { styles, light } = useTheme()
  // No row is longer than the total with cents.
  const amountWidth = (formatMoney(total, report.language).length + 3) * 5.6
  return shares.map(({ id, name, cost, percent, length }) => (
    <View key={id} style={{ flexDirection: 'row', alignItems: 'center', gap: 8, marginTop: 5 }}>
      <Text style={{ width: 116 }}>{name}</Text>
      <View style={[styles.fill, { backgroundColor: light.page }]}>
        <View
          style={{
            width: `${(length * 100).toFixed(2)}%`,
            height: 11,
            backgroundColor: light.accentFill,
            ...(light.accentEdge !== 'transparent' && {
              borderWidth: 0.75,
              borderColor: light.accentEdge,
            }),
          }}
        />
      </View>
      <Text style={[styles.strong, { width: amountWidth, textAlign: 'right' }]}>
        {formatMoney(cost, report.language)}
      </Text>
      <Text style={[styles.soft, { width: 28, textAlign: 'right' }]}>{percent}</Text>
    </View>
  ))
}
