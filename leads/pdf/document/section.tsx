import { Text, View } from '@react-pdf/renderer'
import type { ReactNode } from 'react'
import { useTheme } from './theme'

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const { styles } = useTheme()
  return (
    <View wrap={false} style={{ marginTop: 20 }}>
      <Text style={styles.heading}>{title}</Text>
      {children}
    </View>
  )
}
