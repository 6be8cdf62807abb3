import { CloseButton, Combobox, createListCollection, Span, Text } from '@chakra-ui/react';
import type { Sent } from '@fairlead/contracts';
import { type ReactElement, type Ref, useMemo, useState } from 'react';
import { useRead } from '../api/operations';
import type { ListOperation, RowOf } from '../lists/list-operation';
import type { Choice } from './form-values';

const ADD = 'add';
const SHOWN = 20;

/** Where a picker finds its choices. */
export interface PickerSource<Op extends ListOperation = ListOperation> {
  list: Op;
  filters?: Sent<Op>;
  toChoice(row: RowOf<Op>): Choice;
}

export interface PickerProps {
  source: PickerSource;
  /** Likely choices, which come before what the server finds. */
  first?: readonly Choice[];
  value: Choice | null;
  onChange: (choice: Choice | null) => void;
  /** Offers to add what was typed. */
  onAdd?: (text: string) => void;
  placeholder?: string;
  /** For a picker that stands in no labelled field. */
  label?: string;
  /** Shows a button that empties it. */
  clearable?: boolean;
  inputRef?: Ref<HTMLInputElement>;
}

function holdsWords({ label, detail = '' }: Choice, words: string): boolean {
  const text = `${label} ${detail}`.toLowerCase();
  return words
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** Chooses a record, searching on the server as the user types. */
export function Picker(props: PickerProps): ReactElement {
  const { source, first, value, onChange, onAdd, placeholder, label, clearable, inputRef } = props;
  const [isOpen, setIsOpen] = useState(false);
  const [typed, setTyped] = useState<string>();
  const words = typed?.trim().slice(0, 200) ?? '';

  // Only answers to what is typed now are offered, so that a quick Enter can't take a stale one.
  const { currentData, problem } = useRead(
    source.list,
    isOpen ? { ...source.filters, q: words, limit: SHOWN } : undefined,
  );
  const canAdd = Boolean(onAdd);
  const collection = useMemo(() => {
    const likely = first?.filter((choice) => holdsWords(choice, words)).slice(0, SHOWN) ?? [];
    const others = currentData?.items
      .map((row) => source.toChoice(row))
      .filter(({ id }) => !likely.some((each) => each.id === id));
    const found = [...likely, ...(others ?? [])];
    const isExact = ({ detail }: Choice): number => Number(detail?.toLowerCase() === words.toLowerCase());
    const add = canAdd && words && currentData ? [{ id: ADD, label: `Add “${words}”` }] : [];
    return createListCollection<Choice>({
      items: [...found.sort((a, b) => isExact(b) - isExact(a)), ...add],
      itemToValue: ({ id }) => id,
    });
  }, [currentData, source, first, words, canAdd]);

  function endSearch(): void {
    setIsOpen(false);
    setTyped(undefined);
  }

  function choose(id: string): void {
    endSearch();
    if (id === ADD) onAdd?.(words);
    else onChange(collection.find(id));
  }

  function type(text: string): void {
    setTyped(text);
    if (text === '') onChange(null);
  }

  return (
    <Combobox.Root
      size="sm"
      collection={collection}
      value={[]}
      inputValue={typed ?? value?.label ?? ''}
      onInputValueChange={({ inputValue, reason }) => reason === 'input-change' && type(inputValue)}
      onSelect={({ itemValue }) => choose(itemValue)}
      // A click closes the list before it reports the choice, which must still be there to find.
      onOpenChange={({ open, reason }) => (open ? setIsOpen(true) : reason !== 'item-select' && endSearch())}
      selectionBehavior="preserve"
      inputBehavior="autohighlight"
      positioning={{ strategy: 'fixed', hideWhenDetached: true }}
      openOnClick
      lazyMount
      unmountOnExit
    >
      <Combobox.Control>
        <Combobox.Input
          ref={inputRef}
          bg="bg.panel"
          textOverflow="ellipsis"
          aria-label={label}
          placeholder={placeholder}
          onFocus={({ target }) => target.select()}
        />
        <Combobox.IndicatorGroup>
          {clearable && value ? (
            <CloseButton size="2xs" me="-1.5" aria-label={`Clear ${value.label}`} onClick={() => onChange(null)} />
          ) : (
            <Combobox.Trigger minW="6" minH="6" me="-1" />
          )}
        </Combobox.IndicatorGroup>
      </Combobox.Control>
      <Combobox.Positioner>
        <Combobox.Content minW="56">
          {collection.items.map((choice) => (
            <Combobox.Item key={choice.id} item={choice} color={choice.id === ADD ? 'sea.fg' : undefined}>
              <Span truncate>{choice.label}</Span>
              <Span color="fg.muted" fontSize="xs" ms="auto" flexShrink="0">
                {choice.detail}
              </Span>
            </Combobox.Item>
          ))}
          {currentData?.nextCursor && (
            <Text px="2" py="1.5" color="fg.muted" fontSize="xs">
              There are more. Type to narrow them down.
            </Text>
          )}
          {collection.size === 0 && (
            <Text px="2" py="1.5" color="fg.muted">
              {problem?.detail ?? (currentData ? 'Nothing found' : 'Searching…')}
            </Text>
          )}
        </Combobox.Content>
      </Combobox.Positioner>
    </Combobox.Root>
  );
}
