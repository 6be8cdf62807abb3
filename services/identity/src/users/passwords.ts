import { hash, verify } from '@node-rs/argon2';

/** Argon2id with 19 MiB and two passes, the library's defaults. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

/** Takes as long for an unknown account as for a known one. */
export async function passwordMatches(password: string, passwordHash: string | undefined): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}
