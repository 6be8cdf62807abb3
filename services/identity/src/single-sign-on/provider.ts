import { type Call, clock, log, messageOf, refused, unauthenticated, unavailable } from '@fairlead/service-kit';
import type { Configuration, IDToken } from 'openid-client';
import { type Claims, namesIn, statesVerification, verifiedAddress } from './claims';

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

async function discover(
  { settings: { singleSignOn } }: Call,
  secretIn: 'body' | 'header' = 'body',
): Promise<Configuration> {
  if (!singleSignOn) throw refused('no-single-sign-on', 'Single sign-on is not set up. Sign in with your password.');
  const { issuer, clientId, clientSecret, name } = singleSignOn;
  const oidc = await import('openid-client');
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- the settings allow plain HTTP on loopback alone
  const execute = issuer.startsWith('http:') ? [oidc.allowInsecureRequests] : [];

  const authentication =
    secretIn === 'body' ? oidc.ClientSecretPost(clientSecret) : oidc.ClientSecretBasic(clientSecret);

  return oidc
    .discovery(new URL(issuer), clientId, {}, authentication, {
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

function refusesClient(error: unknown): boolean {
  const { status, error: code } = error as { status?: number; error?: string };
  return status === 401 || code === 'invalid_client';
}

/**
 * Google and Entra document the secret in the request's body, and Google misreads the standard's encoding of it in a
 * header. Other providers list both ways, and hold each client to the one that it was registered with.
 */
async function redeem<Tokens>(
  call: Call,
  provider: Configuration,
  grant: (by: Configuration) => Promise<Tokens>,
): Promise<Tokens> {
  const byHeader = async (): Promise<Tokens> => grant(await discover(call, 'header'));
  const ways = provider.serverMetadata().token_endpoint_auth_methods_supported ?? [];
  if (!ways.includes('client_secret_post')) return byHeader();
  return grant(provider).catch((error: unknown) => {
    if (refusesClient(error) && ways.includes('client_secret_basic')) return byHeader();
    throw error;
  });
}

/** An address and the word that it is verified must come from one place. A user who is known needs neither. */
async function personIn(provider: Configuration, idToken: IDToken, accessToken: string): Promise<Claims> {
  if (statesVerification(idToken)) return idToken;
  const { fetchUserInfo } = await import('openid-client');
  return fetchUserInfo(provider, accessToken, idToken.sub).catch((error: unknown) => {
    log.warn(`The provider gave no UserInfo: ${messageOf(error)}`);
    return {};
  });
}

/** The provider's own words say what to mend, such as a secret that has expired. */
function causeOf(error: unknown): string {
  const { error: code, error_description: description } = error as Record<string, string | undefined>;
  return [messageOf(error), code, description].filter(Boolean).join(': ');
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
    const tokens = await redeem(call, provider, (by) => oidc.authorizationCodeGrant(by, answeredAt, checks));
    const claims = tokens.claims();
    if (!claims) throw new Error('There is no ID token');

    const person = await personIn(provider, claims, tokens.access_token);
    return {
      providerSubject: `${claims.iss} ${claims.sub}`,
      email: verifiedAddress(claims.iss, person),
      ...namesIn({ ...claims, ...person }),
    };
  } catch (error) {
    log.warn(`A single sign-on failed: ${causeOf(error)}`);
    throw unauthenticated('provider-refused', 'The provider did not confirm who you are. Start signing in again.');
  }
}
