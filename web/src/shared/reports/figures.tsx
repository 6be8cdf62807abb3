import { Span } from '@chakra-ui/react';
import { type Column, Day, formatMoney, Muted, useProfile } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import type { Figures } from './breakdown';

/** For the parts of a whole, in order of weight. Other colours mean status. */
export const shades = { first: 'sea.solid', second: 'sea.300', third: 'gray.500', fourth: 'gray.300' };
export const signals = { warning: 'orange.400', bad: 'red.500' };

interface Look {
  /** Its colour in bars, and the dot beside its total. */
  colour?: string;
  /** Anything above nothing wants attention. */
  alarming?: boolean;
  /** Rounded to this many decimals, so that a column of them lines up. */
  places?: number;
  from?: Column<unknown>['from'];
}

/** One of a report's figures, as it is shown in totals, columns and charts. */
export interface Figure<Field extends string = string> extends Look {
  field: Field;
  label: string;
  unit?: string;
  isMoney?: boolean;
  /** A sum of nothing is a dash in a table, but a rate of nothing is a finding. */
  isRate?: boolean;
}

export function money<Field extends string>(field: Field, label: string, look?: Look): Figure<Field> {
  return { field, label, isMoney: true, ...look };
}

export function count<Field extends string>(field: Field, label: string, look?: Look): Figure<Field> {
  return { field, label, ...look };
}

export function measure<Field extends string>(field: Field, label: string, unit: string, look?: Look): Figure<Field> {
  return { field, label, unit, ...look };
}

export function rate<Field extends string>(field: Field, label: string, unit: string, look?: Look): Figure<Field> {
  return { field, label, unit, isRate: true, places: 1, ...look };
}

export function formatFigure({ isMoney, unit, places }: Figure, value: string | number, currency: string): string {
  if (isMoney) return formatMoney(String(value), currency);
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return [Number(value).toLocaleString(undefined, digits), unit].filter(Boolean).join(unit === '%' ? '' : ' ');
}

export function FigureValue({ figure, of }: { figure: Figure; of: Figures }): ReactElement {
  const { baseCurrency } = useProfile().company;
  const value = of[figure.field] ?? null;
  if (value === null) return <Muted>–</Muted>;
  const wantsAttention = Number(value) < 0 || (figure.alarming && Number(value) > 0);
  return (
    <Span fontVariantNumeric="tabular-nums" whiteSpace="nowrap" color={wantsAttention ? 'fg.error' : undefined}>
      {formatFigure(figure, value, baseCurrency)}
    </Span>
  );
}

export function figureColumn(figure: Figure): Column<Figures> {
  const { field, label, from, isRate } = figure;
  return {
    header: label,
    sort: field,
    align: 'end',
    from,
    cell: (row) => (Number(row[field]) === 0 && !isRate ? <Muted>–</Muted> : <FigureValue figure={figure} of={row} />),
  };
}

type TextColumn<Field extends string> = Column<Record<Field, string | null>>;

export function textColumn<Field extends string>(field: Field, header: string, from: Look['from']): TextColumn<Field> {
  return { header, sort: field, from, cell: (row) => row[field] };
}

export function dayColumn<Field extends string>(field: Field, header: string, from?: Look['from']): TextColumn<Field> {
  return {
    header,
    sort: field,
    from,
    cell: (row) => {
      const date: string | null = row[field];
      return date ? <Day date={date} /> : <Muted>–</Muted>;
    },
  };
}
