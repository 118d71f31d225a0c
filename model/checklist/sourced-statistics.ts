// Published figures that the Studio offers for the home page, in place of the starter figures.

export const sourcedStatistics = [
  {
    figure: '43%',
    text: 'of UK businesses identified a cyber security breach or attack within a year.',
    source: 'UK government, Cyber Security Breaches Survey 2025',
    sourceUrl:
      'https://www.gov.uk/government/statistics/cyber-security-breaches-survey-2025/cyber-security-breaches-survey-2025',
  },
  {
    figure: '48%',
    text: 'of the data breaches in Verizon’s yearly study involved ransomware.',
    source: 'Verizon, 2026 Data Breach Investigations Report',
  },
  {
    figure: '87%',
    text: 'of one insurer’s ransomware claims began with remote access, such as a VPN.',
    source: 'At-Bay, InsurSec Report 2026',
  },
]

/** Why each of the two starter figures cannot be trusted. */
export const doubts = new Map([
  ['60%', 'The National Cyber Security Alliance disowned this figure on 8 May 2017.'],
  ['1 in 5', 'No source is known for this figure.'],
])
