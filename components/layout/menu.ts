import { routes } from '@/model/routes'

export const menu = [
  { label: 'Home', href: routes.home },
  { label: 'Services', href: routes.services },
  { label: 'Blog', href: routes.blog },
  { label: 'Contact', href: routes.contact },
]
