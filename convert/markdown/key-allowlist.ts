// The front matter that is known to hide nothing from any visitor. Any other key keeps its post a
// draft, since a theme or a plugin may have used it to lock the post.
import { namesIn } from '../holds'
import { simplified } from './names'

/** How themes and editors lay out a post. Spelled as `simplified` gives them. */
const isHarmlessName = namesIn(`
  id uid guid postid wordpressid wordpressurl bloggerid bloggerorigurl disqus* dsq* commentid
  lang language locale translationkey iscjklanguage canonical* keywords seo sitemap robots
  linktitle shorttitle headline lead tagline abstract caption excerptseparator
  time modifiedtime dategmt datecreated datemodified lastedited* createddate
  authorprofile authorlogin authoremail authorurl authorlink authorimage authortwitter
  toc* tableofcontents showtoc math mathjax katex usemath mermaid diagram highlight
  comment comments share sharing related readtime readingtime minutesread showfullcontent
  showreadingtime showwordcount showbreadcrumbs showpostnavlinks showsharebuttons showcodecopybuttons
  showdate showauthor showcomments hidemeta hidesummary disableshare usehugotoc editpost
  searchhidden disablehljs showrssbuttoninsectiontermlist
  weight order navorder menu menus sidebar* featured pin pinned sticky icon emoji color class classes
  cssclass cssclasses covercaption headerimg headerimage thumbnailimg coverimg shareimg img gallery*
  resources outputs markup cascade license copyright renderwithliquid
`)

/** A layout is a program, which may ask for a password. These are the usual ones. */
const LAYOUT =
  /^(.*\/)?(blog|markdown|md|base|main|default|single|simple|full|wide|width|post|page|article|note|doc|about|contact|home|splash|details|layout|s|[-_])+(\.\w+)?$/i

/** `texts` are the key's values. */
export function isHarmlessKey(key: string, texts: string[]): boolean {
  const name = simplified(key)
  return /^(layout|type|template)$/.test(name)
    ? texts.every((text) => LAYOUT.test(text))
    : isHarmlessName(name)
}
