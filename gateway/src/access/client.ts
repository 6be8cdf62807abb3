import { isIP } from 'node:net';
import type { Client } from '@fairlead/service-kit';
import type { FastifyRequest } from 'fastify';

/** Fastify reads X-Forwarded-For only as far as it was written by trusted proxies. Some of those add the port. */
export function clientOf({ ip, socket, headers }: FastifyRequest): Client {
  const forwarded = ip.replace(/^\[(.+)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');
  const address = isIP(forwarded) ? forwarded : (socket.remoteAddress ?? '');
  return { address: address.replace(/^::ffff:/, ''), userAgent: headers['user-agent']?.slice(0, 500) ?? '' };
}
