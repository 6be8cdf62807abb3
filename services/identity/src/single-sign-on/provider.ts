import { email, personName } from '@fairlead/contracts';
import { type Call, clock, log, messageOf, refused, unauthenticated, unavailable } from '@fairlead/service-kit';
import type { Configuration } from 'openid-client';

const PURPOSE = 'single-sign-on';
const HANDSHAKE_LIFE = { minutes: 10 };
/** For each call to the provider. The gateway waits ten for them all. */
const TIMEOUT_SECONDS = 4;

/** Kept by the browser that started, so that no other browser can finish. */
interface Handshake {
  expectedState: string;
  expectedNonce: string;
  pkceCodeVerifier: string;
  expiresAt: string;
}

export interface ProviderAccount {
  providerSubject: string;
  /** Only if the provider has verified it. */
  email?: string;
  firstName: string;
  lastName: string;
}

function returnUrl({ settings }: Call): string {
  return `${settings.publicUrl}/auth/sso`;
}

async function discover({ settings: { singleSignOn } }: Call): Promise<Configuration> {
  if (!singleSignOn) throw refused('no-single-sign-on', 'Single sign-on is not set up. Sign in with your password.');
  const { issuer, clientId, clientSecret, name } = singleSignOn;
  const oidc = await import('openid-client');
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- the settings allow plain HTTP on loopback alone
  const execute = issuer.startsWith('http:') ? [oidc.allowInsecureRequests] : [];

  return oidc
    .discovery(new URL(issuer), clientId, {}, oidc.ClientSecretBasic(clientSecret), {
      execute,
      timeout: TIMEOUT_SECONDS,
    })
    .catch((error: unknown) => {
      log.warn(`The provider at OIDC_ISSUER can't be used: ${messageOf(error)}`);
      throw unavailable('provider-away', `Sign-in with ${name} is not answering. Try again, or use your password.`);
    });
}

export async function startHandshake(call: Call): Promise<{ url: string; handshake: string }> {
  const [oidc, provider] = await Promise.all([import('openid-client'), discover(call)]);
  const handshake: Handshake = {
    expectedState: oidc.randomState(),
    expectedNonce: oidc.randomNonce(),
    pkceCodeVerifier: oidc.randomPKCECodeVerifier(),
    expiresAt: clock.now().plus(HANDSHAKE_LIFE).toISO(),
  };
  const url = oidc.buildAuthorizationUrl(provider, {
    redirect_uri: returnUrl(call),
    scope: 'openid email profile',
    state: handshake.expectedState,
    nonce: handshake.expectedNonce,
    code_challenge: await oidc.calculatePKCECodeChallenge(handshake.pkceCodeVerifier),
    code_challenge_method: 'S256',
  });
  return { url: url.href, handshake: call.keys.seal(PURPOSE, JSON.stringify(handshake)).toString('base64url') };
}

export async function finishHandshake(
  given: { handshake: string; answer: string },
  call: Call,
): Promise<ProviderAccount> {
  const [oidc, provider] = await Promise.all([import('openid-client'), discover(call)]);
  try {
    const opened = call.keys.open(PURPOSE, Buffer.from(given.handshake, 'base64url'));
    const { expiresAt, ...checks } = JSON.parse(opened) as Handshake;
    if (expiresAt < clock.instant()) throw new Error('The handshake has expired');

    const answeredAt = Object.assign(new URL(returnUrl(call)), { search: given.answer });
    const tokens = await oidc.authorizationCodeGrant(provider, answeredAt, checks);
    const claims = tokens.claims();
    if (!claims) throw new Error('There is no ID token');

    const person = claims.email ? claims : await oidc.fetchUserInfo(provider, tokens.access_token, claims.sub);
    return {
      providerSubject: `${claims.iss} ${claims.sub}`,
      email: person.email_verified === true ? email.safeParse(person.email).data : undefined,
      firstName: personName.safeParse(person.given_name ?? person.name).data ?? 'New',
      lastName: personName.safeParse(person.family_name).data ?? 'User',
    };
  } catch (error) {
    log.warn(`A single sign-on failed: ${messageOf(error)}`);
    throw unauthenticated('provider-refused', 'The provider did not confirm who you are. Start signing in again.');
  }
}
