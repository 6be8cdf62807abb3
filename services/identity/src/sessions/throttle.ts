import { UNKNOWN_ACCOUNT } from '@fairlead/contracts';
import { assign, type Call, clock, type Context, Problem, select, type UnitOfWork } from '@fairlead/service-kit';
import { UserEntity } from '../users/user.entity';
import { networkOf } from './network';
import { SignInAttemptEntity } from './sign-in-attempt.entity';

const WINDOW = { minutes: 15 };
const MAX_FAILURES = { onAccountFromAddress: 5, onAccount: 20, fromAddress: 50 };

export interface Claim {
  /** As typed, so that an account that does not exist is throttled like one that does. It is never kept. */
  account: string;
  /** The users that it may mean. */
  candidates: UserEntity[];
}

type Failures = Record<keyof typeof MAX_FAILURES, number> & { isKnownAddress: boolean };

function tooManyAttempts(): Problem {
  const detail = `Too many failed tries. Wait ${WINDOW.minutes} minutes, or reset your password.`;
  return new Problem(429, 'too-many-attempts', detail);
}

function digestOf({ keys }: Context, { account }: Claim): string {
  return keys.digest('sign-in-claim', account);
}

/** A deactivated user's address counts, since an auditor wants to know that a leaver tried. */
async function accountNamedBy({ db }: Context, { account }: Claim): Promise<string> {
  return (await select(db, UserEntity, [{ email: account }, { phone: account }]).getExists())
    ? account
    : UNKNOWN_ACCOUNT;
}

async function countFailures(context: Context, claim: Claim): Promise<Failures> {
  const [failures] = await context.db.query<[Failures]>(
    `WITH known AS (
       SELECT min(proven_at) AS since FROM known_addresses WHERE address = $2 AND user_id = ANY($3)
       HAVING count(*) = cardinality($3) AND count(*) > 0
     )
     SELECT EXISTS (SELECT FROM known) AS "isKnownAddress",
            count(*) FILTER (WHERE claim_digest = $1)::integer AS "onAccount",
            count(*) FILTER (WHERE address = $2)::integer AS "fromAddress",
            count(*) FILTER (
              WHERE claim_digest = $1 AND address = $2 AND created_at > ALL (SELECT since FROM known)
            )::integer AS "onAccountFromAddress"
     FROM sign_in_attempts WHERE created_at > $4 AND (claim_digest = $1 OR address = $2)`,
    [
      digestOf(context, claim),
      networkOf(context),
      claim.candidates.map(({ id }) => id),
      clock.now().minus(WINDOW).toISO(),
    ],
  );
  return failures;
}

/**
 * Refuses a try that is over a limit. Other people's failures never bar an address from which the user has signed in
 * or reset their password, so a stranger can't lock them out. Returns whether a stranger would have been refused.
 */
export async function assertMayTry(context: Context, claim: Claim): Promise<boolean> {
  const { onAccountFromAddress, onAccount, fromAddress, isKnownAddress } = await countFailures(context, claim);
  const barsStrangers = onAccount >= MAX_FAILURES.onAccount || fromAddress >= MAX_FAILURES.fromAddress;
  if (onAccountFromAddress >= MAX_FAILURES.onAccountFromAddress || (barsStrangers && !isKnownAddress)) {
    throw tooManyAttempts();
  }
  return barsStrangers;
}

export async function rememberAddress(work: UnitOfWork, { id }: UserEntity): Promise<void> {
  await work.db.query(
    'INSERT INTO known_addresses VALUES ($1, $2, $3) ON CONFLICT (user_id, address) DO UPDATE SET proven_at = $3',
    [id, networkOf(work), clock.instant()],
  );
}

/**
 * Gives the verdict on a try, and commits a failure before it is thrown. Tries on one account are settled in turn,
 * so guesses sent all at once, or to several replicas, get no more answers than the limit.
 */
export async function settleTry(
  call: Call,
  claim: Claim,
  judge: (work: UnitOfWork) => Promise<UserEntity | Problem> | UserEntity | Problem,
): Promise<UserEntity> {
  const verdict = await call.commit([], async (work) => {
    const claimDigest = digestOf(work, claim);
    await work.lockName(`sign-in:${claimDigest}`);
    const barsStrangers = await assertMayTry(work, claim);
    const judged = await judge(work);
    if (!(judged instanceof Problem)) {
      await rememberAddress(work, judged);
      return judged;
    }
    const account = await accountNamedBy(work, claim);
    const failure = { account, claimDigest, address: networkOf(work), reason: judged.code };
    await work.save(assign(new SignInAttemptEntity(), failure), 'failed');
    // Any other answer than a stranger's would show that the account exists.
    return barsStrangers ? tooManyAttempts() : judged;
  });
  if (verdict instanceof Problem) throw verdict;
  return verdict;
}
