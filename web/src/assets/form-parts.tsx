import { Input } from '@chakra-ui/react';
import { assets, inWords, type Person } from '@fairlead/contracts';
import {
  type Choice,
  type FieldProps,
  Labelled,
  type LineEditing,
  Loaded,
  type Option,
  PickerField,
  type Source,
  useRead,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { assetChoice } from './pickers';

const MINUTE_MS = 60_000;

export function personChoice({ id, name }: Person): Choice {
  return { id, label: name };
}

const anyone: Source = { list: assets.people, toChoice: personChoice };
const maintainers: Source = { ...anyone, filters: { maintainers: true } };

export function PersonField({ doesWork, ...field }: FieldProps & { doesWork?: boolean }): ReactElement {
  return <PickerField {...field} source={doesWork ? maintainers : anyone} placeholder="Nobody yet" />;
}

/** A time on this device's clock. The form holds it as an instant. */
export function MomentField(props: FieldProps): ReactElement {
  const local = (at: Date): string => new Date(+at - at.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
  return (
    <Labelled<string> {...props}>
      {(control) => (
        <Input
          {...control}
          type="datetime-local"
          max="9999-12-31T23:59"
          value={control.value && local(new Date(control.value))}
          onChange={({ target }) => control.onChange(target.value && new Date(target.value).toISOString())}
        />
      )}
    </Labelled>
  );
}

/** The contract's check says so if it is no whole number. */
export function wholeNumber(typed: string): number | '' {
  return typed.trim() === '' ? '' : Number(typed);
}

export function optionsOrNone(words: readonly string[], none: string): Option[] {
  return [{ value: '', label: none }, ...words.map((value) => ({ value, label: inWords(value) }))];
}

/** For a grid whose cells are all typed. `columns` names the fields in the order that they are pasted. */
export function editingTypedLines<Line extends object>(
  blank: Line,
  columns: Record<string, string>,
): LineEditing<Line> {
  const fields = Object.keys(columns);
  return {
    blank,
    pasteHint: Object.values(columns).join(', '),
    isBlank: (line) => JSON.stringify(line) === JSON.stringify(blank),
    fromPasted: (rows) =>
      Promise.resolve(
        rows.map((row) => ({ ...blank, ...Object.fromEntries(fields.map((field, at) => [field, row[at] ?? ''])) })),
      ),
  };
}

/** Empty lines at the end, as Enter leaves one, are not sent. */
export function filled<Line>(lines: Line[], { isBlank }: Pick<LineEditing<Line>, 'isBlank'>): Line[] {
  return lines.slice(0, lines.findLastIndex((line) => !isBlank(line)) + 1);
}

/** Opens a form with the asset that the address names, as a link from that asset's page does. */
export function WithGivenAsset({ children }: { children: (asset: Choice | null) => ReactNode }): ReactNode {
  const id = useSearchParams()[0].get('assetId');
  const query = useRead(assets.get, id ? { id } : undefined);
  return id ? <Loaded query={query}>{(asset) => children(assetChoice(asset))}</Loaded> : children(null);
}
