import { type ChildProcess, fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { freePort } from '@fairlead/servers';

/** An OpenID provider that knows the given people, by login, and takes any password. */
export class IdentityProvider {
  private readonly clientSecret = randomUUID();
  private child: ChildProcess | undefined;

  private constructor(private readonly issuer: string) {}

  /** The product and the provider each need the other's address, so this one is chosen before it starts. */
  static async plan(): Promise<IdentityProvider> {
    return new IdentityProvider(`http://127.0.0.1:${await freePort()}`);
  }

  get env(): Record<string, string> {
    const { issuer, clientSecret } = this;
    return { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: 'fairlead', OIDC_CLIENT_SECRET: clientSecret, OIDC_NAME: 'Fleet ID' };
  }

  async start(productUrl: string, people: Record<string, object>): Promise<void> {
    const client = {
      client_id: 'fairlead',
      client_secret: this.clientSecret,
      redirect_uris: [`${productUrl}/auth/sso`],
    };
    const settings = JSON.stringify({ issuer: this.issuer, client, people });
    this.child = fork(join(__dirname, 'oidc-provider.mjs'), [settings], { stdio: 'ignore', execArgv: [] });
    await once(this.child, 'message');
  }

  stop(): void {
    this.child?.kill();
  }
}
