import ipaddr from 'ipaddr.js';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
const LOCALHOST = /(^|\.)localhost\.?$/;

export type AddressFault = 'has-password' | 'not-public' | 'not-https';

/** Whether the installation lets webhooks reach this host although it may not be public. */
export function isAllowedHost({ hostname, port, protocol }: URL, allowedHosts: readonly string[]): boolean {
  const portUsed = port || (protocol === 'https:' ? '443' : '80');
  return allowedHosts.includes(hostname) || allowedHosts.includes(`${hostname}:${portUsed}`);
}

export function isPublicAddress(address: string): boolean {
  const parsed = ipaddr.parse(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

/** What can be told from an address as it is typed. Where a name leads is checked on each connection. */
export function faultOfAddress(url: URL, allowedHosts: readonly string[]): AddressFault | undefined {
  if (url.username || url.password) return 'has-password';
  if (isAllowedHost(url, allowedHosts)) return undefined;

  const host = url.hostname.replace(/^\[|\]$/g, '');
  if (ipaddr.isValid(host) ? !isPublicAddress(host) : LOCALHOST.test(host)) return 'not-public';
  return url.protocol === 'https:' ? undefined : 'not-https';
}
