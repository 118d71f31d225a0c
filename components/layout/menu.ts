import { fixedPageList } from '@/model/fixed-pages'

const linksIn = (place: 'header' | 'footer'): { label: string; href: string }[] =>
  fixedPageList
    .filter((page) => page.menu === place)
    .map(({ name, menuLabel = name, path }) => ({ label: menuLabel, href: path }))

export const menu = linksIn('header')
export const footerLinks = [...menu, ...linksIn('footer')]
