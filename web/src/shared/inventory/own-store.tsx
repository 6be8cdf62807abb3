import { holds, isLimitedToVessels, warehouses } from '@fairlead/contracts';
import { type Choice, choiceOf, LoadingRows, useProfile, useRead } from '@fairlead/web-kit';
import { type ReactNode, useState } from 'react';

/** Opens a form with the likely warehouse for someone aboard: the only one that they have. */
export function WithOwnStore({ children }: { children: (store: Choice | null) => ReactNode }): ReactNode {
  const profile = useProfile();
  const isAboard = isLimitedToVessels(profile) && holds(profile, 'warehouse.read');
  const { data, problem } = useRead(warehouses.list, isAboard ? { active: true, limit: 2 } : undefined);
  // It is settled once, so that it can't change under what is being typed.
  const [store, setStore] = useState<Choice | null | undefined>(isAboard ? undefined : null);
  if (store !== undefined) return children(store);
  const [only, another] = data?.items ?? [];
  if (data ?? problem) setStore(only && !another ? choiceOf(only) : null);
  return <LoadingRows />;
}
