import { Box, HStack, Span } from '@chakra-ui/react';
import { inWords } from '@fairlead/contracts';
import type { ReactElement } from 'react';
import { DayInput } from '../forms/day-input';
import type { Option } from '../forms/options';
import { Picker, type PickerSource } from '../forms/picker';
import { Select } from '../forms/select';
import type { List } from './use-list';

interface FilterProps {
  list: List;
  /** The list's filter. */
  name: string;
  noun: string;
}

export function SelectFilter({
  list,
  name,
  noun,
  options,
}: FilterProps & { options: readonly Option[] }): ReactElement {
  return (
    <Select
      flex={{ base: '1', md: 'none' }}
      w="36"
      minW="32"
      label={`Filter by ${noun}`}
      value={list.filters[name] ?? ''}
      options={[{ value: '', label: `Any ${noun}` }, ...options]}
      onChange={(value) => list.set({ [name]: value })}
    />
  );
}

/** `chosen` names the record whose id is in the filter. */
export function PickerFilter({
  list,
  name,
  noun,
  source,
  chosen,
}: FilterProps & { source: PickerSource; chosen?: string }): ReactElement {
  const id = list.filters[name];
  return (
    <Box flex={{ base: '1', md: 'none' }} w="40" minW="36">
      <Picker
        clearable
        label={`Filter by ${noun}`}
        placeholder={`Any ${noun}`}
        source={source}
        value={id ? { id, label: chosen ?? `One ${noun}` } : null}
        onChange={(choice) => list.set({ [name]: choice?.id })}
      />
    </Box>
  );
}

/** For a list with the filters `from` and `to`. */
export function DatesFilter({ list }: { list: List }): ReactElement {
  return (
    <HStack gap="1.5">
      <DateBound list={list} name="from" />
      <Span color="fg.muted">to</Span>
      <DateBound list={list} name="to" />
    </HStack>
  );
}

/** For a list with a filter by one day. */
export function DayFilter({ list, name, label }: Omit<FilterProps, 'noun'> & { label: string }): ReactElement {
  return (
    <HStack gap="1.5">
      <Span color="fg.muted" aria-hidden>
        {label}
      </Span>
      <DateBound list={list} name={name} label={label} />
    </HStack>
  );
}

function DateBound({ list, name, label }: Omit<FilterProps, 'noun'> & { label?: string }): ReactElement {
  return (
    <DayInput
      label={label ?? inWords(name)}
      value={list.filters[name] ?? ''}
      onChange={(date) => list.set({ [name]: date })}
      onClear={() => list.set({ [name]: undefined })}
    />
  );
}
