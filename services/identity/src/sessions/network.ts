import { isIPv6 } from 'node:net';
import type { Context } from '@fairlead/service-kit';
import { Address6 } from 'ip-address';

/** Where a request comes from. One subscriber has a whole IPv6 /64, and can send from any address in it. */
export function networkOf({ client: { address } }: Context): string {
  return isIPv6(address) ? `${new Address6(`${address}/64`).startAddress().correctForm()}/64` : address;
}
