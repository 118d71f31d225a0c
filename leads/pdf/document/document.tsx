import { Document, Image, Link, Page, pdf, Text, View } from '@react-pdf/renderer'
import type { ReactNode } from 'react'
import { reportHref } from '@/calculator/addresses'
import { buildReport, REPORT_TITLE } from '@/calculator/report'
import { standardPalette } from '@/platform/colors'
import type { Brand, Job } from '../job'
import { Background } from './background'
import { BRAND_FONTS, printable, TEXT_FONT } from './fonts'
import { Summary } from './summary'
import { PaletteContext, useTheme } from './theme'
import { Workings } from './workings'

const MARGIN = 54

export async function renderDocument({
  input,
  brand: typed,
}: Job): Promise<Uint8Array<ArrayBuffer>> {
  const brand: Brand = {
    ...typed,
    name: (await printable(typed.name)) || new URL(typed.siteUrl).host,
    email: await printable(typed.email),
    phone: await printable(typed.phone),
    address: await printable(typed.address ?? ''),
    legalLine: await printable(typed.legalLine ?? ''),
  }
  const report = buildReport(input, brand.language)
  // The fonts cannot write the months of every language.
  const date = (await printable(report.date)) || (input.date ?? '')
  const sheet = { brand, date, onlineUrl: brand.siteUrl + reportHref(input) }
  const file = await pdf(
    <Document
      title={REPORT_TITLE}
      author={typed.name}
      creator={typed.name}
      language={brand.language ?? 'en-US'}
    >
      <PaletteContext value={brand.palette ?? standardPalette}>
        <Sheet {...sheet}>
          <Summary report={report} />
        </Sheet>
        <Sheet {...sheet}>
          <Workings report={report} />
        </Sheet>
        <Sheet {...sheet}>
          <Background report={report} brand={brand} />
        </Sheet>
      </PaletteContext>
    </Document>,
  ).toBlob()
  return new Uint8Array(await file.arrayBuffer())
}

interface SheetProps {
  brand: Brand
  date: string
  onlineUrl: string
  children: ReactNode
}

function Sheet({ brand, date, onlineUrl, children }: SheetProps): ReactNode {
  const { styles, light } = useTheme()
  const margin = {
    position: 'absolute',
    left: MARGIN,
    right: MARGIN,
    flexDirection: 'row',
  } as const
  return (
    <Page
      size="LETTER"
      style={{
        paddingTop: 70,
        paddingBottom: 52,
        paddingHorizontal: MARGIN,
        color: light.text,
        fontFamily: TEXT_FONT,
        fontSize: 9.5,
      }}
    >
      <View fixed style={[margin, { top: 38, height: 26, alignItems: 'center', gap: 8 }]}>
        {brand.logo && (
          // eslint-disable-next-line jsx-a11y/alt-text -- not HTML
          <Image
            src={Buffer.from(brand.logo)}
            style={{ height: 24, maxWidth: 120, objectFit: 'contain' }}
          />
        )}
        <Text
          style={[
            styles.fill,
            styles.strong,
            { fontFamily: BRAND_FONTS, fontSize: 10.5, maxLines: 2 },
          ]}
        >
          {brand.name}
        </Text>
        <Text style={[styles.soft, { fontFamily: BRAND_FONTS }]}>{date}</Text>
      </View>
      {children}
      <View fixed style={[margin, styles.small, { bottom: 30, gap: 14 }]}>
        <Text style={styles.fill}>{REPORT_TITLE}. An estimate, not a quote or a forecast.</Text>
        <Link src={onlineUrl} style={{ color: light.accent }}>
          View online
        </Link>
        <Text
          style={{ width: 52, textAlign: 'right' }}
          render={({ pageNumber, totalPages }) => `Page ${pageNumber} of ${totalPages}`}
        />
      </View>
    </Page>
  )
}
