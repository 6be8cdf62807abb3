import { Box, HStack, Input, NativeSelect, Span } from '@chakra-ui/react';
import { inWords } from '@fairlead/contracts';
import { type ReactElement, useState } from 'react';
import type { Option } from '../forms/fields';
import { Picker, type Source } from '../forms/picker';
import type { List } from './use-list';

interface FilterProps {
  list: List;
  /** The list's filter. */
  name: string;
  noun: string;
}

export function wordOptions(words: readonly string[] = []): Option[] {
  return words.map((value) => ({ value, label: inWords(value) }));
}

export function SelectFilter({
  list,
  name,
  noun,
  options,
}: FilterProps & { options: readonly Option[] }): ReactElement {
  return (
    <NativeSelect.Root size="sm" flex={{ base: '1', md: 'none' }} w="36" minW="32">
      <NativeSelect.Field
        bg="bg.panel"
        aria-label={`Filter by ${noun}`}
        value={list.filters[name] ?? ''}
        onChange={({ target }) => list.set({ [name]: target.value })}
      >
        <option value="">Any {noun}</option>
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </NativeSelect.Field>
      <NativeSelect.Indicator />
    </NativeSelect.Root>
  );
}

/** `chosen` names the record whose id is in the filter. */
export function PickerFilter({
  list,
  name,
  noun,
  source,
  chosen,
}: FilterProps & { source: Source; chosen?: string }): ReactElement {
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
  // A year passes through 0002 and 0020 as it is typed, so the box runs ahead of the URL until it is left.
  const [typed, setTyped] = useState<string>();

  function type(date: string): void {
    setTyped(date);
    if (date === '' || date >= '1900') list.set({ [name]: date });
  }

  return (
    <Input
      type="date"
      aria-label={label ?? inWords(name)}
      w="36"
      max="9999-12-31"
      value={typed ?? list.filters[name] ?? ''}
      onChange={({ target }) => type(target.value)}
      onBlur={() => setTyped(undefined)}
    />
  );
}
