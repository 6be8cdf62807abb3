import {
  isLimited,
  isLimitedToVessels,
  lackingFor,
  type Operation,
  permissions,
  type Profile,
} from '@fairlead/contracts';
import { Lock } from 'lucide-react';
import { type ReactElement, type ReactNode, use, useState } from 'react';
import { ProfileContext, useProfile } from '../api/profile';
import { Empty } from '../feedback/states';
import type { FormController } from './form-controller';
import type { AnyOptions } from './form-model';

function whyNotFor(user: Profile, operation: Operation): string | undefined {
  const lacking = lackingFor(operation, user);
  if (lacking) return `It takes the permission “${permissions[lacking]}”, which your roles lack. Ask an administrator.`;
  if (operation.closedTo === 'those-limited' && isLimited(user))
    return 'It takes someone who works across the whole company.';
  if (operation.closedTo === 'those-aboard' && isLimitedToVessels(user)) return 'It takes someone who works ashore.';
  return undefined;
}

/** A form that updates a record goes by the record's own word on whether this user may edit it now. */
function isEditOffered({ operation, record }: AnyOptions): boolean {
  const { actions } = (record ?? {}) as { actions?: string[] };
  return !actions || !operation.subject.endsWith('.update') || actions.includes('edit');
}

/**
 * Why the user may not send a form, if they may not. One that has opened stays open whatever changes, and so does one
 * that has their earlier typing or a try to account for: the server's answer then says what became of it.
 */
export function useWhyClosed(
  controller: FormController,
  offered = isEditOffered(controller.model.options),
): string | undefined {
  const profile = use(ProfileContext);
  const [hasOpened, setHasOpened] = useState(false);
  const isMoot = !offered && !controller.hasEarlierWork;
  const why =
    (profile && whyNotFor(profile, controller.model.options.operation)) ??
    (isMoot ? "This can't be done to it as it stands now, or not by you. Its own page shows what can." : undefined);

  if (!why && !hasOpened) setHasOpened(true);
  return hasOpened ? undefined : why;
}

export function ClosedForm({ why }: { why: string }): ReactElement {
  return (
    <Empty icon={Lock} title="This form is not open to you">
      {why}
    </Empty>
  );
}

/** For a page that asks something before it shows its form, such as whose payment this is. */
export function RequirePermission({ operation, children }: { operation: Operation; children: ReactNode }): ReactNode {
  const why = whyNotFor(useProfile(), operation);
  return why ? <ClosedForm why={why} /> : children;
}
