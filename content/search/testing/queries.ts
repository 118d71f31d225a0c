// Model-labelled queries on the starter articles.

const passwordAttacks = 'exploiting-passwords'
const stages = 'hacker-methodology'
const advancedPhishing = 'hacking-explained-advanced-phishing-attacks-defense'
const arp = 'hacking-explained-arp-spoofing'
const dns = 'hacking-explained-dns-spoofing'
const url = 'hacking-explained-url-spoofing-trick'
const breaches = 'lessons-learned-security-breaches'
const response = 'preventive-security-not-enough'
const risk = 'protect-your-org-risk-assessment'
const training = 'security-awareness-training'
const siem = 'security-information-event-management-siem'
const admins = 'top-20-admin-priv'
const logs = 'top-20-audit-logs'
const hardware = 'top-20-hardware-inventory'
const configs = 'top-20-secure-configs'
const software = 'top-20-software-inventory'
const patching = 'top-20-vuln-management'
const phishing = 'what-is-phishing'
const goodPasswords = 'what-makes-passwords-good'
const start = 'where-to-start'
const policies = 'why-you-need-security-policies'

/** A query, and the path of the article that answers it. Where several are given, any will do. */
export const answerable: [query: string, ...paths: string[]][] = [
  ['phishing', phishing],
  ['wifi', arp],
  ['guest wi-fi', arp],
  ['e-mail scams', phishing],
  ['2fa', advancedPhishing, goodPasswords],
  ['MFA fatigue prompts', advancedPhishing],
  ['two factor authentication', advancedPhishing, goodPasswords],
  ['pentest', patching, stages],
  ['pen test vs vulnerability scan', patching],
  ['Top 20 Security Controls', hardware, software, patching, admins, configs, logs],
  ['CIS control 4', admins],
  ['siem', siem],
  ['SIEMs', siem],
  ['password managers', goodPasswords],
  ['passphrases', goodPasswords],
  ['credential stuffing', passwordAttacks],
  ['brute force', passwordAttacks],
  ['ransomware', response, stages],
  ['back up', response, start],
  ['incident response plan', response],
  ['tabletop exercises', response],
  ['risk register', risk],
  ['equifax', breaches],
  ['data breach examples', breaches],
  ['least privilege', admins],
  ['admin rights', admins],
  ['log retention', logs],
  ['patch management', patching],
  ['asset inventory', hardware, software],
  ['hardening', configs],
  ['bitlocker', configs],
  ['allowlisting', software],
  ['DMARC', phishing],
  ['dnssec', dns],
  ['man in the middle', arp, advancedPhishing],
  ['802.1x', arp],
  ['NIST 800-63B', goodPasswords],
  ['QR codes', phishing, url],
  ['BEC', advancedPhishing, phishing],
  ['acceptable use policy', policies],
  ['phishing simulation', training],
  ['lateral movement', stages],
  ['lookalike domains', url, phishing],
  ['pasword', goodPasswords, passwordAttacks],
  ['phising emails', phishing],
  ['vulnerabilty scanning', patching],
  ['ransomeware', response, stages],
  ['vuln', patching],
  ['How do I spot a phishing email?', phishing],
  ['What should I do if I clicked on a suspicious link?', phishing],
  ['how often should we change our passwords', goodPasswords],
  ['How long should a password be?', goodPasswords],
  ['how do hackers steal passwords', passwordAttacks],
  ['Where should a small business start with cyber security?', start],
  ['do we really need a SIEM', siem],
  ['how long should we keep our logs?', logs],
  ['what to do after a ransomware attack', response],
  ['How can I tell if a link is fake?', url, phishing],
  ['how do I train my employees to be more secure', training],
  ['Should staff have admin rights on their laptops?', admins],
  ['how quickly do we need to install patches', patching],
  ['what happened at Colonial Pipeline', breaches],
  ['How do I find out what devices are on my network?', hardware],
  ['a supplier emailed us new bank details', advancedPhishing, policies],
  ['we still use an old version of Windows', software],
  ['how to do a risk assessment', risk],
  ['which security policies does my company need?', policies],
  ['can someone hijack my domain name', dns],
  ['smishing', phishing],
  ['default router password', configs, dns],
  ['cyber insurance', start, risk, response, policies],
  ['invoice fraud', advancedPhishing, policies, training],
  ['passkeys', advancedPhishing, goodPasswords],
  ['disk encryption', configs],
  ['end of life software', software],
  ['EDR vs MDR', siem],
  ['password expiration', goodPasswords],
  ['offboarding employees', admins, policies, start],
  ['deepfake voice calls', advancedPhishing],
  ['session cookies stolen', advancedPhishing],
  ['red teaming', stages],
  ['anti-virus', response],
  ['netwrok segmentation', arp],
  ['security checklist for small businesses', start],
  ['Is it safe to use public wifi in a hotel?', dns, arp],
  ['my email account got hacked, what now?', advancedPhishing, phishing],
  ['Should we pay the ransom?', stages],
  ['what does the padlock in my browser mean', url],
  ['Who should I call when we have been breached?', response],
  ['why is reusing passwords a bad idea', goodPasswords, passwordAttacks],
  ['Are browser extensions dangerous?', software],
  ['how do I know if our backups work', response, start],
  ['whats the difference between a scan and a pentest', patching],
]

export const unanswerable = [
  'cats',
  'gdpr',
  'hipaa',
  'kubernetes',
  'C++',
  'C#',
  'CVE-2021-44228',
  'ISO 27001',
  'T1567',
  'dog training',
  'chocolate cake recipe',
  'best pizza in Chicago',
  'What is the weather like in Paris?',
  'how do I change a flat tire',
  'PCI DSS',
  'bitcoin mining',
  'SOC 2',
  'Who won the World Cup?',
  'cheap flights to New York',
]
