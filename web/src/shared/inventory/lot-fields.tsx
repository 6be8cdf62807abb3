import { Grid, Textarea } from '@chakra-ui/react';
import type { LotPart, Tracking } from '@fairlead/contracts';
import { Labelled, type LineColumn, SelectField, TextField } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { useItemOn } from './item-lines';
import { lotsInWords } from './stock-columns';

export interface TypedLots {
  lotNumber: string;
  expiresOn: string;
  /** One on each line, or with commas between. */
  serialNumbers: string;
}

export const noLots: TypedLots = { lotNumber: '', expiresOn: '', serialNumbers: '' };

/** What was typed for another kind of tracking, before the item was changed, is not sent. */
export function sentLots({ lotNumber, expiresOn, serialNumbers }: TypedLots, tracking: Tracking = 'none'): object {
  const serials = serialNumbers.split(/[,\n]/).map((serial) => serial.trim());
  return {
    lotNumber: tracking === 'lot' ? lotNumber : '',
    expiresOn: tracking === 'lot' ? expiresOn : '',
    serialNumbers: tracking === 'serial' ? serials.filter(Boolean) : '',
  };
}

function SerialsField({ line, placeholder }: { line: string; placeholder: string }): ReactElement {
  return (
    <Labelled<string> name={`${line}.serialNumbers`} label="Serial numbers">
      {(control) => (
        <Textarea size="sm" rows={1} py="1.5" bg="bg.panel" autoresize placeholder={placeholder} {...control} />
      )}
    </Labelled>
  );
}

interface LotFieldsProps {
  line: string;
  tracking: Tracking | undefined;
  /** Stock that enters must name its lot, and may give an expiry. */
  entering?: boolean;
}

export function LotFields({ line, tracking = 'none', entering }: LotFieldsProps): ReactNode {
  if (tracking === 'none') return null;
  if (tracking === 'serial') {
    return (
      <SerialsField
        line={line}
        placeholder={entering ? 'Serial numbers, one a line' : 'Serial numbers, or the oldest'}
      />
    );
  }
  return (
    <Grid autoFlow="column" autoColumns="minmax(0, 1fr)" gap="2" data-own-scans>
      <TextField
        name={`${line}.lotNumber`}
        label="Lot"
        placeholder={entering ? 'Lot' : 'Lot, or the first to expire'}
      />
      {entering && <TextField name={`${line}.expiresOn`} label="Expires on" type="date" max="9999-12-31" />}
    </Grid>
  );
}

function ItemLots({ line, entering }: Omit<LotFieldsProps, 'tracking'>): ReactElement {
  return <LotFields line={line} tracking={useItemOn(line)?.tracking} entering={entering} />;
}

export function lotColumn({ entering = false } = {}): LineColumn {
  return {
    header: entering ? 'Lot and expiry, or serial numbers' : 'Lot or serial numbers',
    width: entering ? '17rem' : '13rem',
    fullOnPhone: true,
    cell: (line) => <ItemLots line={line} entering={entering} />,
  };
}

/** A posted line's lots say how its item is tracked, as far as there is anything to choose. */
export function choiceAmong(lots: readonly LotPart[]): Tracking {
  if (lots.length < 2) return 'none';
  return lots.every(({ quantity }) => quantity === '1') ? 'serial' : 'lot';
}

/** Chooses among the lots of an earlier line. */
export function EarlierLots({ line, lots }: { line: string; lots: readonly LotPart[] }): ReactNode {
  const choice = choiceAmong(lots);
  if (choice === 'none') return null;
  if (choice === 'serial') return <SerialsField line={line} placeholder="Which ones, if not all" />;

  const options = lots.map((lot) => ({ value: lot.number, label: lotsInWords([lot]) }));
  return (
    <SelectField
      name={`${line}.lotNumber`}
      label="Lot"
      options={[{ value: '', label: 'First to expire' }, ...options]}
    />
  );
}
