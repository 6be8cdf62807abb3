import type { Master } from '@fairlead/contracts';
import { choiceOf, type List, PickerFilter, type PickerSource, useRead } from '@fairlead/web-kit';
import { type ReactElement, useMemo } from 'react';
import type { MasterKind } from './master-form';

/** Narrows a list to one master, through the list's filter of the same name, such as `warehouseId`. */
export function MasterFilter<Row extends Master>({ list, kind }: { list: List; kind: MasterKind<Row> }): ReactElement {
  const { noun, operations } = kind;
  const filter = `${noun}Id`;
  const id = list.filters[filter];
  const { currentData: chosen } = useRead(operations.get, id ? { id } : undefined);
  const source = useMemo((): PickerSource => ({ list: operations.list, toChoice: choiceOf }), [operations]);

  return <PickerFilter list={list} name={filter} noun={noun} source={source} chosen={chosen?.name} />;
}
