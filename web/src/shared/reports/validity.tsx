import { type List, SelectFilter, wordOptions } from '@fairlead/web-kit';
import { PaperStanding } from '@fairlead/contracts';
import type { ReactElement } from 'react';
import { count, shades, signals } from './figures';

export const valid = count('valid', 'Valid', { colour: shades.first, from: 'md' });
export const expiring = count('expiring', 'Expiring', { colour: signals.warning, from: 'sm' });
export const lapsed = count('lapsed', 'Lapsed', { colour: signals.bad, alarming: true });

export function ValidityFilter({ list }: { list: List }): ReactElement {
  return <SelectFilter list={list} name="standing" noun="standing" options={wordOptions(PaperStanding.options)} />;
}
