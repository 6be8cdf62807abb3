import { type Context, select } from '@fairlead/service-kit';
import { UserEntity } from '../users/user.entity';
import { issueLink } from './links';

/**
 * For whoever runs the server: the path of a link that sets an active user's password, and needs no mail. Using it is
 * what goes into the audit trail.
 */
export async function issueRescueLink(
  context: Pick<Context, 'db' | 'keys'>,
  email: string,
  { dropsSecondFactor }: { dropsSecondFactor: boolean },
): Promise<string | undefined> {
  const user = await select(context.db, UserEntity, { email, active: true }).getOne();
  if (!user) return undefined;
  const token = await issueLink(context, dropsSecondFactor ? 'rescue' : 'reset', { email, userId: user.id });
  return `/reset-password#${token}`;
}
