import { checkServerIdentity, type PeerCertificate } from 'node:tls';
import { type ConnectionOptions, ErrorCode, type TlsOptions } from 'nats';
import { codeOf } from '../problems/failures';
import { ConnectionError } from '../runtime/connection-error';

/** The client has no name to check where an address is a number, and would check for localhost. */
function tlsFor(urls: readonly URL[]): TlsOptions {
  const hosts = urls.map(({ hostname }) => hostname.replace(/^\[|\]$/g, ''));
  const check = (_name: string, certificate: PeerCertificate): Error | undefined => {
    const mismatches = hosts.map((host) => checkServerIdentity(host, certificate));
    return mismatches.every(Boolean) ? mismatches[0] : undefined;
  };
  return { checkServerIdentity: check } as TlsOptions;
}

/**
 * `nats://user:password@host:4222`, with a comma between the nodes of a cluster. If any is `tls://`, nothing is sent to
 * a node that does not offer TLS, at the first connection or any later one.
 */
export function connectionOptions(natsUrl: string): ConnectionOptions {
  const urls = natsUrl.split(',').map((url) => new URL(url.trim()));
  const user = decodeURIComponent(urls[0]?.username ?? '');
  const pass = decodeURIComponent(urls[0]?.password ?? '');
  const credentials = pass ? { user, pass } : { token: user || undefined };
  const security = urls.some(({ protocol }) => protocol === 'tls:') ? { tls: tlsFor(urls) } : {};
  return { servers: urls.map(({ host }) => host), ...credentials, ...security };
}

export function toConnectionError(error: unknown): ConnectionError {
  const lacksTls = codeOf(error) === (ErrorCode.ServerOptionNotAvailable as string);
  return new ConnectionError('NATS', 'NATS_URL', lacksTls ? 'it offers no TLS, which tls:// insists on' : error);
}
