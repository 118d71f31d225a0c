export { enterSharedDraft as GET } from '@/content/preview/handshake'
