import { Button, Flex, HStack, Input, InputGroup, Menu, Portal, Span } from '@chakra-ui/react';
import { exportFormatsOf, formatNames } from '@fairlead/contracts';
import { Download, Search } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { download } from '../api/download';
import { useRead } from '../api/operations';
import { TabButton } from '../layout/buttons';
import { formatCount } from './list-operation';
import type { Filters, List } from './use-list';

export interface View {
  label: string;
  filters: Filters;
}

const TYPING_PAUSE_MS = 200;

interface ListBarProps {
  list: List;
  views?: readonly View[];
  searchLabel: string;
  /** Further filters. */
  children?: ReactNode;
}

export function ListBar({ list, views = [], searchLabel, children }: ListBarProps): ReactElement {
  const unset = Object.fromEntries(
    views.flatMap(({ filters }) => Object.keys(filters).map((name) => [name, undefined])),
  );
  return (
    <Flex gap="2" justify="space-between" align="center" wrap="wrap" mb="-2">
      <HStack gap="0.5" overflowX="auto" maxW="full" role="group" aria-label="Views" _empty={{ display: 'none' }}>
        {views.map(({ label, filters }) => (
          <ViewTab key={label} list={list} label={label} filters={{ ...unset, ...filters }} />
        ))}
      </HStack>
      <HStack wrap="wrap" flex={{ base: '1 1 100%', md: '1 1 auto' }} justify={{ md: 'end' }}>
        {children}
        <SearchBox list={list} label={searchLabel} />
        {list.operation.sheet && <ExportMenu list={list} />}
      </HStack>
    </Flex>
  );
}

function ViewTab({ list, label, filters }: View & { list: List }): ReactElement {
  const isCurrent = Object.entries(filters).every(([name, value]) => list.filters[name] === value);
  const { data } = useRead(list.operation, { ...list.filters, ...filters, ...list.fixed, limit: 1 });
  return (
    <TabButton px="2.5" gap="1.5" chosen={isCurrent} onClick={() => list.set(filters)}>
      {label}
      <Span fontSize="xs" color="fg.muted" fontWeight="normal" fontVariantNumeric="tabular-nums">
        {data && formatCount(data.total)}
      </Span>
    </TabButton>
  );
}

export function SearchBox({ list, label }: { list: List; label: string }): ReactElement {
  // What is being typed runs ahead of the URL, which has the last word once the box is left.
  const [typed, setTyped] = useState<string>();
  const pause = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(pause.current), []);

  function type(text: string): void {
    setTyped(text);
    clearTimeout(pause.current);
    pause.current = setTimeout(() => {
      pause.current = undefined;
      list.set({ q: text });
    }, TYPING_PAUSE_MS);
  }

  function leave(): void {
    if (pause.current) list.set({ q: typed });
    clearTimeout(pause.current);
    pause.current = undefined;
    setTyped(undefined);
  }

  return (
    <InputGroup
      startElement={<Search size={14} />}
      flex={{ base: '1', md: '1 1 auto' }}
      w="36"
      minW="36"
      maxW={{ md: '64' }}
    >
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        textOverflow="ellipsis"
        maxLength={200}
        value={typed ?? list.filters.q ?? ''}
        onChange={({ target }) => type(target.value)}
        onBlur={leave}
      />
    </InputGroup>
  );
}

export function ExportMenu({ list: { operation, filters, fixed, sort } }: { list: List }): ReactElement {
  const name = operation.sheet?.name ?? 'export';
  const [isExporting, setIsExporting] = useState(false);

  async function exportAs(format: string): Promise<void> {
    setIsExporting(true);
    await download(operation, { ...filters, ...fixed, sort, format }, `${name}.${format}`);
    setIsExporting(false);
  }

  return (
    <Menu.Root lazyMount onSelect={({ value }) => void exportAs(value)}>
      <Menu.Trigger asChild>
        <Button variant="outline" aria-label="Export" loading={isExporting}>
          <Download /> <Span hideBelow="sm">Export</Span>
        </Button>
      </Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content>
            {exportFormatsOf(operation).options.map((format) => (
              <Menu.Item key={format} value={format}>
                {formatNames[format]}
              </Menu.Item>
            ))}
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}
