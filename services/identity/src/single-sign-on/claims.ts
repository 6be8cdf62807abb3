import { email, personName } from '@fairlead/contracts';

const GOOGLE = 'https://accounts.google.com';

/** What a provider says of a person, in an ID token or at its UserInfo endpoint. */
export type Claims = Record<string, unknown>;

/** Some providers write a boolean as text, and Entra has written its own as a digit. */
function isYes(claim: unknown): boolean {
  return claim === true || claim === 'true' || claim === '1' || claim === 1;
}

/** Whether the claims say, one way or the other, that their address is verified. */
export function statesVerification(claims: Claims): boolean {
  return claims.email !== undefined && (claims.email_verified ?? claims.xms_edov) !== undefined;
}

/**
 * The address, if the provider vouches for it.
 *
 * Microsoft Entra sends no `email_verified`, and a directory's administrator may type any address for a user. Its
 * `xms_edov` says that the owner of the address's domain is verified.
 *
 * Google verifies another provider's address once, when the account is made, and it may have changed hands since. It
 * answers only for Gmail, and for a Workspace's accounts, which have `hd`.
 */
export function verifiedAddress(issuer: string, claims: Claims): string | undefined {
  const address = email.safeParse(claims.email).data;
  if (!address || !isYes(claims.email_verified ?? claims.xms_edov)) return undefined;
  return issuer !== GOOGLE || Boolean(claims.hd) || address.endsWith('@gmail.com') ? address : undefined;
}

/** Unless it is asked for more, Entra gives only a whole name, as "Ada Byron" or "Byron, Ada". */
export function namesIn(claims: Claims): { firstName: string; lastName: string } {
  const whole = personName.safeParse(claims.name).data ?? '';
  const words = whole.split(' ');
  const [last, first] = whole.includes(',')
    ? whole.split(',')
    : [words.length > 1 ? words.pop() : undefined, words.join(' ')];
  return {
    firstName: personName.safeParse(claims.given_name ?? first).data ?? 'New',
    lastName: personName.safeParse(claims.family_name ?? last).data ?? 'User',
  };
}
