import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type ConnectionOptions, rootCertificates } from 'node:tls';
import type { Client } from 'pg';

/** What Node trusts when it is given no authority. */
async function trustedByNode(): Promise<string> {
  const extra = process.env.NODE_EXTRA_CA_CERTS;
  return [...rootCertificates, extra ? await readFile(extra, 'utf8').catch(() => '') : ''].join('\n');
}

async function tlsSettings(ssl: boolean | ConnectionOptions, folder: string): Promise<Record<string, string>> {
  if (!ssl) return { PGSSLMODE: 'disable' };
  const { ca, cert, key, rejectUnauthorized = true, checkServerIdentity } = ssl === true ? {} : ssl;
  // A file that is not there keeps libpq from those in the home folder.
  const file = async (name: string, content: unknown): Promise<string> => {
    if (typeof content === 'string') await writeFile(join(folder, name), content, { mode: 0o600 });
    return join(folder, name);
  };
  return {
    PGSSLMODE: !rejectUnauthorized ? 'require' : checkServerIdentity ? 'verify-ca' : 'verify-full',
    PGSSLROOTCERT: await file('authorities.pem', rejectUnauthorized && (ca ?? (await trustedByNode()))),
    PGSSLCERT: await file('client.pem', cert),
    PGSSLKEY: await file('client.key', key),
  };
}

/**
 * The environment in which PostgreSQL's tools connect as this client did. They can't be given DATABASE_URL: to them,
 * `sslmode=require` checks no certificate, `verify-full` trusts no public authority, and `no-verify` is an error.
 */
export async function libpqSettings(client: Client, folder: string): Promise<Record<string, string>> {
  const { host, port, user = '', database = '', password, ssl } = client;
  const { options = '' } = (client as Client & { connectionParameters: { options?: string } }).connectionParameters;
  return {
    PGHOST: host,
    PGPORT: String(port),
    PGUSER: user,
    PGDATABASE: database,
    // On the command line, every user of the machine could read it.
    PGPASSWORD: password ?? '',
    PGOPTIONS: options,
    PGGSSENCMODE: 'disable',
    ...(await tlsSettings(ssl, folder)),
  };
}
