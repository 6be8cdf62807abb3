import { customFieldsOf, customisedBy, type HasCustomValues } from '@fairlead/contracts';
import type { ReactNode } from 'react';
import { useSelector } from 'react-redux';
import { api } from '../api/api';
import { useProfile } from '../api/profile';
import type { store } from '../api/store';
import { Facts } from '../documents/facts';
import { Panel } from '../layout/panel';
import { showCustomValue } from './custom-value';

interface Answer {
  endpointName?: string;
  fulfilledTimeStamp?: number;
  data?: HasCustomValues & { id?: string };
}

/** The page has read its record already, from the server or from the device. */
function latestAnswerAbout(id: string, state: ReturnType<typeof store.getState>): Answer | undefined {
  return (Object.values(state[api.reducerPath].queries) as (Answer | undefined)[])
    .filter((answer) => answer?.data?.id === id && answer.data.custom)
    .sort((a, b) => (b?.fulfilledTimeStamp ?? 0) - (a?.fulfilledTimeStamp ?? 0))[0];
}

/** The custom values of the record that a page shows, if it has any. */
export function CustomFacts({ id }: { id: string }): ReactNode {
  const answer = useSelector((state: ReturnType<typeof store.getState>) => latestAnswerAbout(id, state));
  const fields = customFieldsOf(useProfile(), customisedBy({ subject: answer?.endpointName ?? '' }));
  const facts = fields.flatMap((field) => {
    const value = showCustomValue(field, answer?.data?.custom?.[field.key]);
    return value ? [[field.retired ? `${field.label} (retired)` : field.label, value] as const] : [];
  });
  if (facts.length === 0) return null;
  return (
    <Panel title="More details">
      <Facts facts={Object.fromEntries(facts)} />
    </Panel>
  );
}
