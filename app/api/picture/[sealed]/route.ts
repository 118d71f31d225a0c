export { serveCroppedPicture as GET } from '@/content/pictures/serve-cropped'
