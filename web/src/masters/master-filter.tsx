import { Box } from '@chakra-ui/react';
import type { Master } from '@fairlead/contracts';
import { type List, Picker, type Source, useRead } from '@fairlead/web-kit';
import { type ReactElement, useMemo } from 'react';
import { choiceOf } from './master-field';
import type { MasterKind } from './master-form';

/** Narrows a list to one master, through the list's filter of the same name, such as `warehouseId`. */
export function MasterFilter<Row extends Master>({ list, kind }: { list: List; kind: MasterKind<Row> }): ReactElement {
  const { noun, operations } = kind;
  const filter = `${noun}Id`;
  const id = list.filters[filter];
  const { currentData: chosen } = useRead(operations.get, id ? { id } : undefined);
  const source = useMemo((): Source => ({ list: operations.list, toChoice: choiceOf }), [operations]);

  return (
    <Box flex={{ base: '1', md: 'none' }} w={{ md: '40' }} minW="36">
      <Picker
        clearable
        label={`Filter by ${noun}`}
        placeholder={`Any ${noun}`}
        source={source}
        value={id && chosen ? choiceOf(chosen) : null}
        onChange={(choice) => list.set({ [filter]: choice?.id })}
      />
    </Box>
  );
}
