import { createSecretKey, type KeyObject, randomUUID } from 'node:crypto';
import { apiKeys, auth, type Caller, type Operation } from '@fairlead/contracts';
import {
  ACCESS_TOKEN_KEY,
  API_KEY_DIGEST,
  type Bus,
  clock,
  isOutage,
  type Keys,
  type Problem,
  unauthenticated,
} from '@fairlead/service-kit';
import jwt from 'jsonwebtoken';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';

const FRESH_FOR_MS = 3000;
const IDENTITY_DEADLINE_MS = 2000;

const Claims = z.object({ sid: z.string(), exp: z.number() });

interface Answer {
  caller: Promise<Caller | null>;
  freshUntil: number;
}

export function invalidToken(): Problem {
  return unauthenticated('invalid-token', 'The access token is not valid, or has expired. Sign in again.');
}

/** Turns access tokens and API keys into callers. While identity is away, its last answer stands. */
export class Callers {
  readonly tokenKey: KeyObject;
  /** The checks on a token's signature. Expiry is checked in `ofClaims`, by the product's clock. */
  readonly tokenChecks = { algorithms: ['HS256' as const], ignoreExpiration: true };
  private readonly answers = new LRUCache<string, Answer>({ max: 10_000 });

  constructor(
    private readonly bus: Bus,
    private readonly keys: Keys,
  ) {
    this.tokenKey = createSecretKey(keys.for(ACCESS_TOKEN_KEY));
  }

  async ofToken(accessToken: string): Promise<Caller> {
    return this.ofClaims(jwt.verify(accessToken, this.tokenKey, this.tokenChecks));
  }

  async ofClaims(claims: unknown): Promise<Caller> {
    const { sid, exp } = Claims.parse(claims);
    const caller = exp > clock.now().toSeconds() && (await this.ofSession(sid));
    if (!caller) throw invalidToken();
    return caller;
  }

  /** Null once the session has ended. */
  ofSession(sessionId: string): Promise<Caller | null> {
    return this.resolve(sessionId, auth.resolveCaller, { sessionId });
  }

  async ofApiKey(key: string): Promise<Caller> {
    const digest = this.keys.digest(API_KEY_DIGEST, key);
    const caller = await this.resolve(digest, apiKeys.resolveCaller, { digest });
    if (caller) return caller;
    // Made-up keys must not push real callers out of the cache.
    this.answers.delete(digest);
    throw unauthenticated('invalid-token', 'The API key is not valid, has expired or was revoked. Make a new one.');
  }

  /** Makes a change of access count at once, without waiting for the answers to age. */
  doubtAll(): void {
    for (const answer of this.answers.values()) answer.freshUntil = 0;
  }

  private resolve(credential: string, { subject }: Operation, input: object): Promise<Caller | null> {
    const last = this.answers.get(credential);
    if (last && last.freshUntil > performance.now()) return last.caller;

    const caller = this.bus
      .request<Caller | null>(subject, { requestId: randomUUID(), input }, IDENTITY_DEADLINE_MS)
      .catch((error: unknown) => {
        if (last && isOutage(error)) return last.caller;
        this.answers.delete(credential);
        throw error;
      });
    this.answers.set(credential, { caller, freshUntil: performance.now() + FRESH_FOR_MS });
    return caller;
  }
}
