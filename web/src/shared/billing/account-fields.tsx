import { Button } from '@chakra-ui/react';
import { type ChartAccount, chartAccounts, holds, isLimitedToVessels } from '@fairlead/contracts';
import {
  type Choice,
  type LineColumn,
  type PickerSource,
  SelectField,
  Subline,
  useProfile,
  useRead,
  useReadAll,
} from '@fairlead/web-kit';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';

export function accountChoice({ id, code, name }: ChartAccount): Choice {
  return { id, label: `${code} ${name}`, detail: code };
}

export const openAccounts: PickerSource = {
  list: chartAccounts.list,
  filters: { active: true, control: false },
  toChoice: accountChoice,
};

/** Nobody aboard is asked for an account. */
export function useNamesAccounts(): boolean {
  const profile = useProfile();
  return holds(profile, 'account.read') && !isLimitedToVessels(profile);
}

/** For a line that goes to its usual account unless another is chosen. It holds the account's id. */
export function LineAccountField({ name, side }: { name: string; side: 'income' | 'expense' }): ReactElement {
  const chosen = useWatch({ name }) as string | undefined;
  const all = useReadAll(chartAccounts.list, { control: false }).data?.items ?? [];
  const options = all
    .filter(({ id, active }) => active || id === chosen)
    .toSorted((a, b) => Number(b.type === side) - Number(a.type === side))
    .map(({ id, code, name: label }) => ({ value: id, label: `${code} ${label}` }));
  return <SelectField name={name} label="Account" options={[{ value: '', label: 'The usual one' }, ...options]} />;
}

/** A grid's column of accounts, which is there once it is asked for or a line has one, and the button that asks for it. */
export function useAccountColumn(side: 'income' | 'expense'): { columns: LineColumn[]; button: ReactNode } {
  // Watching the lines themselves would draw the whole grid again at each keystroke.
  const isNamed = useWatch<{ lines: { accountId?: string }[] }, 'lines', { lines: object[] }, boolean>({
    name: 'lines',
    compute: (lines) => lines.some(({ accountId }) => accountId),
  });
  const [isAsked, setIsAsked] = useState(false);
  if (isNamed && !isAsked) setIsAsked(true);
  if (!useNamesAccounts()) return { columns: [], button: null };

  const column: LineColumn = {
    header: 'Account',
    width: '10rem',
    fullOnPhone: true,
    cell: (line) => <LineAccountField name={`${line}.accountId`} side={side} />,
  };
  return {
    columns: isAsked ? [column] : [],
    button: !isAsked && (
      <Button variant="outline" size="xs" mt="2" display="flex" onClick={() => setIsAsked(true)}>
        Choose accounts
      </Button>
    ),
  };
}

/** Under a document's line that has an account of its own. */
export function LineAccount({ id }: { id?: string | null }): ReactNode {
  const isShown = useNamesAccounts() && id;
  const account = useRead(chartAccounts.get, isShown ? { id } : undefined).currentData;
  return isShown && account && <Subline>{`${account.code} ${account.name}`}</Subline>;
}
