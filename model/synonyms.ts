// Words that the search treats as the same. Staff add more in Site settings.

/** Spaces, hyphens and endings make no difference, so "pen test" covers "pentesting". */
export const builtInSynonyms = [
  'two-factor, 2FA, MFA, multi-factor, two-step, second factor',
  'penetration test, pen test, ethical hacking',
  'Wi-Fi, wireless, WLAN',
  'sign-in, log-in, log-on',
  'back up, backup',
  'administrator, admin',
  'vulnerability, vuln, flaw',
  'patch, update',
  'malware, virus',
  'hacker, attacker, intruder, cybercriminal',
  'phishing, scam',
  'employee, staff',
  'business, company, organization, organisation',
  'supplier, vendor',
  'device, asset',
  'cybersecurity, cyber security, cyber, infosec, security',
  'cyberattack, cyber attack, attack',
  'man in the middle, MITM, adversary in the middle, AiTM',
  'business email compromise, BEC, CEO fraud',
  'virtual private network, VPN',
  'single sign-on, SSO',
  'allowlist, whitelist',
  'blocklist, blacklist',
  'ISO 27001, ISO/IEC 27001',
]

/** One group a line, with commas between its words. */
export function synonymGroupsIn(text: string): string[][] {
  return text
    .split('\n')
    .map((line) => line.split(/[,;=]/).flatMap((word) => word.trim() || []))
    .filter((group) => group.length > 0)
}
