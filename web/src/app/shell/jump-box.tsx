import { Combobox, createListCollection, Dialog, Portal, Span, Text } from '@chakra-ui/react';
import { recordSearch, recordTypeNamed, reportCatalogue } from '@fairlead/contracts';
import { Muted, UnsentMark, useRead } from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { defaultReportPath } from '../../shared/reports/default-report-path';
import { useNavigationGroups } from './navigation';

interface Hit {
  label: string;
  detail?: string | null;
  kind: string;
  to: string;
}

const RECORDS_SHOWN = 12;

function useHits(words: string): { hits: Hit[]; whyNone: string } {
  const { currentData, problem, isFetching } = useRead(
    recordSearch.find,
    words ? { q: words, limit: RECORDS_SHOWN } : undefined,
  );
  const places = useNavigationGroups().flatMap((group) =>
    [group, ...group.pages].map(({ label, to }) => ({ label, to, kind: group.label })),
  );
  const reports = (useRead(reportCatalogue.list, words ? {} : undefined).currentData?.items ?? [])
    .filter(({ page }) => !places.some(({ to }) => to === page))
    .map((report) => ({ label: report.title, to: defaultReportPath(report), kind: 'Reports' }));
  const records = (currentData?.items ?? []).map(({ label, detail, type, page }) => ({
    label,
    detail,
    kind: recordTypeNamed(type).label,
    to: page,
  }));
  return {
    hits: [
      ...[...places, ...reports].filter(({ label }) => label.toLowerCase().includes(words.toLowerCase())),
      ...records,
    ],
    whyNone: problem?.detail ?? (isFetching ? 'Searching…' : 'Nothing found'),
  };
}

export function JumpBox({ onClose }: { onClose: () => void }): ReactElement {
  const navigate = useNavigate();
  const [words, setWords] = useState('');
  const [highlighted, setHighlighted] = useState<string | null>(null);
  const { hits, whyNone } = useHits(words.trim());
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
              <Combobox.Input
                aria-label="Page or record"
                placeholder="A page, or any record's number, code or name"
                maxLength={200}
              />
              <Combobox.Content boxShadow="none" p="0" maxH="80">
                {hits.map((hit) => (
                  <Combobox.Item key={hit.to} item={hit}>
                    <Span truncate>
                      {hit.label} <Muted>{hit.detail}</Muted> <UnsentMark of={hit.to.split('/')} />
                    </Span>
                    <Span color="fg.muted" fontSize="xs" flexShrink="0">
                      {hit.kind}
                    </Span>
                  </Combobox.Item>
                ))}
              </Combobox.Content>
            </Combobox.Root>
            {hits.length === 0 && (
              <Text p="2" color="fg.muted">
                {whyNone}
              </Text>
            )}
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
