import { Link, Text, View } from '@react-pdf/renderer'
import type { ReactNode } from 'react'
import { LEFT_OUT } from '@/calculator/assumptions'
import { MEASURES } from '@/calculator/measures'
import { HEADINGS, INVITATION, type Report } from '@/calculator/report'
import type { Brand } from '../job'
import { BRAND_FONTS } from './fonts'
import { Section } from './section'
import { useTheme } from './theme'

/** The last page: what the estimate rests on, and what to do about it. */
export function Background({ report, brand }: { report: Report; brand: Brand }): ReactNode {
  const { styles } = useTheme()
  return (
    <>
      {report.answers.length > 0 && (
        <Section title={HEADINGS.answers}>
          <View style={{ flexDirection: 'row', flexWrap: 'wrap', rowGap: 7 }}>
            {report.answers.map(({ label, value }) => (
              <View key={label} style={{ minWidth: '25%', paddingRight: 8, gap: 1 }}>
                <Text style={styles.small}>{label}</Text>
                <Text style={styles.strong}>{value}</Text>
              </View>
            ))}
          </View>
        </Section>
      )}
      <ListSection title={HEADINGS.assumptions} items={report.assumptions} />
      <View style={styles.columns}>
        <View style={styles.fill}>
          <ListSection title={HEADINGS.leftOut} items={LEFT_OUT} />
        </View>
        <View style={styles.fill}>
          <ListSection title={HEADINGS.questions} items={MEASURES.map((each) => each.question)} />
        </View>
      </View>
      <Invitation brand={brand} />
    </>
  )
}

function ListSection({ title, items }: { title: string; items: string[] }): ReactNode {
  const { styles, light } = useTheme()
  return (
    <Section title={title}>
      {items.map((item) => (
        <View key={item} style={{ flexDirection: 'row', gap: 8, marginTop: 4 }}>
          <Text style={{ color: light.accent }}>•</Text>
          <Text style={[styles.prose, styles.fill]}>{item}</Text>
        </View>
      ))}
    </Section>
  )
}

function Invitation({ brand }: { brand: Brand }): ReactNode {
  const { name, email, phone, siteUrl, address, legalLine } = brand
  const { styles, light } = useTheme()
  const link = { color: light.accent, textDecoration: 'none' } as const
  return (
    <View
      wrap={false}
      style={{ marginTop: 18, padding: 14, borderRadius: 8, backgroundColor: light.accentWash }}
    >
      <Text style={styles.heading}>{HEADINGS.contact}</Text>
      <Text style={styles.prose}>{INVITATION}</Text>
      <View
        style={[
          styles.strong,
          { flexDirection: 'row', flexWrap: 'wrap', columnGap: 18, rowGap: 3 },
          { marginTop: 6, fontFamily: BRAND_FONTS },
        ]}
      >
        <Text>{name}</Text>
        {email !== '' && (
          <Link src={`mailto:${email}`} style={link}>
            {email}
          </Link>
        )}
        {phone !== '' && <Text>{phone}</Text>}
        <Link src={siteUrl} style={link}>
          {new URL(siteUrl).host}
        </Link>
      </View>
      {[address, legalLine].filter(Boolean).map((line, at) => (
        <Text key={at} style={[styles.small, { marginTop: 4, fontFamily: BRAND_FONTS }]}>
          {line}
        </Text>
      ))}
    </View>
  )
}
