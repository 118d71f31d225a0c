import { Text, View } from '@react-pdf/renderer'
import type { ReactNode } from 'react'
import { formatMoney } from '@/calculator/format'
import { HEADINGS, type Report } from '@/calculator/report'
import { Section } from './section'
import { useTheme } from './theme'

/** The second page: every figure, so that anyone can check the total. */
export function Workings({ report }: { report: Report }): ReactNode {
  const { styles, light } = useTheme()
  return (
    <>
      <Section title={HEADINGS.expenses}>
        {report.expenses.map((expense) => (
          <View key={expense.id} style={[styles.row, { flexDirection: 'column', gap: 2 }]}>
            <Amount name={expense.name} amount={formatMoney(expense.cost, report.language)} />
            <Text style={styles.small}>{expense.description}</Text>
            <Text style={styles.small}>{expense.equation}</Text>
            <Text style={[styles.small, { color: light.accent }]}>= {expense.filledEquation}</Text>
            {expense.note !== '' && <Text style={styles.small}>{expense.note}</Text>}
          </View>
        ))}
        <View style={{ paddingTop: 6, borderTopWidth: 1, borderColor: light.text, fontSize: 11 }}>
          <Amount name="Total" amount={formatMoney(report.total, report.language)} />
        </View>
      </Section>
      <Section title={HEADINGS.variables}>
        {report.variables.map(({ label, value, source }) => (
          <View key={label} style={[styles.row, { paddingVertical: 3.5 }]}>
            <Text style={styles.fill}>{label}</Text>
            <Text style={styles.strong}>{value}</Text>
            <Text style={[styles.soft, { width: 96, textAlign: 'right' }]}>{source}</Text>
          </View>
        ))}
      </Section>
    </>
  )
}

function Amount({ name, amount }: { name: string; amount: string }): ReactNode {
  const { styles } = useTheme()
  return (
    <View style={[styles.strong, { flexDirection: 'row', justifyContent: 'space-between' }]}>
      <Text>{name}</Text>
      <Text>{amount}</Text>
    </View>
  )
}
