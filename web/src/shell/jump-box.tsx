import { Combobox, createListCollection, Dialog, Portal, Span, Text } from '@chakra-ui/react';
import { items, pages, purchaseOrders, vendors } from '@fairlead/contracts';
import { useMay, useRead } from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { useNavigationGroups } from './navigation';

interface Hit {
  label: string;
  kind: string;
  to: string;
}

function useHits(words: string): Hit[] {
  const may = useMay();
  const search = words.length > 1 ? { q: words, limit: 4 } : undefined;
  const orders = useRead(purchaseOrders.list, may('purchase-order.read') ? search : undefined).currentData;
  const itemRows = useRead(items.list, may('item.read') ? search : undefined).currentData;
  const vendorRows = useRead(vendors.list, may('vendor.read') ? search : undefined).currentData;

  const places = useNavigationGroups().flatMap((group) =>
    [group, ...group.pages].map(({ label, to }) => ({ label, to, kind: group.label })),
  );
  return [
    ...places.filter(({ label }) => label.toLowerCase().includes(words.toLowerCase())),
    ...(orders?.items ?? []).map(({ id, number, vendorName }) => ({
      label: `${number} ${vendorName}`,
      kind: 'Order',
      to: pages.purchaseOrder(id),
    })),
    ...(itemRows?.items ?? []).map(({ id, code, name }) => ({
      label: `${code} ${name}`,
      kind: 'Item',
      to: pages.item(id),
    })),
    ...(vendorRows?.items ?? []).map(({ id, name }) => ({ label: name, kind: 'Vendor', to: pages.vendor(id) })),
  ];
}

export function JumpBox({ onClose }: { onClose: () => void }): ReactElement {
  const navigate = useNavigate();
  const [words, setWords] = useState('');
  const [highlighted, setHighlighted] = useState<string | null>(null);
  const hits = useHits(words.trim());
  const collection = createListCollection({ items: hits, itemToValue: ({ to }) => to });

  return (
    <Dialog.Root open onOpenChange={onClose} size="md">
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner px="3">
          <Dialog.Content aria-label="Jump to" p="2">
            <Combobox.Root
              open
              disableLayer
              collection={collection}
              selectionBehavior="preserve"
              highlightedValue={collection.has(highlighted) ? highlighted : collection.firstValue}
              onHighlightChange={({ highlightedValue }) => setHighlighted(highlightedValue)}
              onInputValueChange={({ inputValue }) => setWords(inputValue)}
              onSelect={({ itemValue }) => {
                onClose();
                void navigate(itemValue);
              }}
            >
              <Combobox.Input aria-label="Page or record" placeholder="A page, order, item or vendor" maxLength={200} />
              <Combobox.Content boxShadow="none" p="0" maxH="80">
                {hits.map((hit) => (
                  <Combobox.Item key={hit.to} item={hit}>
                    <Span truncate>{hit.label}</Span>
                    <Span color="fg.muted" fontSize="xs">
                      {hit.kind}
                    </Span>
                  </Combobox.Item>
                ))}
              </Combobox.Content>
            </Combobox.Root>
            {hits.length === 0 && (
              <Text p="2" color="fg.muted">
                Nothing found
              </Text>
            )}
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
