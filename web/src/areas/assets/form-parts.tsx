import { assets, type Person } from '@fairlead/contracts';
import {
  type Choice,
  type FieldProps,
  Loaded,
  NoteField,
  type OperationForm,
  PickerField,
  type PickerSource,
  useRead,
  useWasRefused,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { assetChoice } from '../../shared/assets/pickers';

export function personChoice({ id, name }: Person): Choice {
  return { id, label: name };
}

const anyone: PickerSource = { list: assets.people, toChoice: personChoice };
const maintainers: PickerSource = { ...anyone, filters: { maintainers: true } };

export function PersonField({ doesWork, ...field }: FieldProps & { doesWork?: boolean }): ReactElement {
  return <PickerField {...field} source={doesWork ? maintainers : anyone} placeholder="Nobody yet" />;
}

/** Opens a form with the asset that the address names, as a link from that asset's page does. */
export function WithAssetFromAddress({ children }: { children: (asset: Choice | null) => ReactNode }): ReactNode {
  const id = useSearchParams()[0].get('assetId');
  const query = useRead(assets.get, id ? { id } : undefined);
  return id ? <Loaded query={query}>{(asset) => children(assetChoice(asset))}</Loaded> : children(null);
}

/** It appears once an edit has been refused because it would lift a stop. */
export function ApprovalReasonField({ form }: { form: OperationForm }): ReactNode {
  const hint = 'The rest is saved now. This part waits until someone else approves it.';
  return (
    useWasRefused(form, 'needs-approval') && (
      <NoteField name="reason" label="Reason, for whoever approves" hint={hint} />
    )
  );
}
