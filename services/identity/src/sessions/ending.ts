import type { ActionOf } from '@fairlead/contracts';
import { clock, type UnitOfWork } from '@fairlead/service-kit';
import { IsNull } from 'typeorm';
import { SessionEntity } from './session.entity';

export async function endSessions(
  work: UnitOfWork,
  sessions: SessionEntity[],
  action: ActionOf<'session'> = 'signed-out',
): Promise<void> {
  for (const session of sessions) session.endedAt ??= clock.instant();
  await work.saveAll(sessions, action);
}

export async function endSessionsOf(
  work: UnitOfWork,
  userId: string,
  { except }: { except?: string } = {},
): Promise<void> {
  const open = await work.lockAll(SessionEntity, { userId, endedAt: IsNull() });
  await endSessions(
    work,
    open.filter(({ id }) => id !== except),
  );
}
