export { answerReportStatus as GET } from '@/leads/intake/report-status'
