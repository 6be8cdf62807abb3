import { Box, Button, Flex, Span } from '@chakra-ui/react';
import { Bookmark, Columns3, ListChecks, ListFilter, type LucideIcon } from 'lucide-react';
import { type ReactElement, type ReactNode, use, useState } from 'react';
import { notifyOfFailure } from '../feedback/notices';
import type { Selection } from './bulk/use-selection';
import type { ColumnChoice } from './columns/use-columns';
import { type ListCatalogue, ListCatalogueContext } from './list-catalogue';
import type * as Tools from './tools';
import type { List } from './use-list';

type Dialog = 'views' | 'filters' | 'columns';

interface ListToolbarProps {
  list: List;
  columns: ColumnChoice;
  selection: Selection;
  rowLink?: (row: never) => string | undefined;
}

function hasNothingYet({ query, filters, previousPage }: List): boolean {
  return query.currentData?.items.length === 0 && Object.keys(filters).length === 0 && !previousPage;
}

/** Saved views, filters, columns and selecting, above every list. What they open is fetched at the first press. */
export function ListToolbar({ list, columns, selection, rowLink }: ListToolbarProps): ReactNode {
  const source = use(ListCatalogueContext);
  const [loaded, setLoaded] = useState<{ tools: typeof Tools; catalogue: ListCatalogue }>();
  const [dialog, setDialog] = useState<Dialog>();
  if (!source || (hasNothingYet(list) && !dialog && !selection.work)) return null;

  const { operation, filters, query } = list;
  const filterCount = Object.keys(filters).filter((name) => name !== 'q').length;
  const mayAct = query.data?.items.some((row) => (row as { actions?: string[] }).actions?.length);
  const isSelectable = source.selectable.includes(operation.path ?? '') && mayAct;

  const open = (tool: Dialog | 'select'): void =>
    void Promise.all([import('./tools'), source.load()]).then(
      ([tools, catalogue]) => {
        setLoaded({ tools, catalogue });
        if (tool !== 'select') setDialog(tool);
        else selection.begin(catalogue.bulkWork.find((work) => work.list.path === operation.path));
      },
      () => notifyOfFailure("That couldn't be opened", 'Check the connection, then reload the page.'),
    );
  const shared = loaded && { list, columns, catalogue: loaded.catalogue, onClose: () => setDialog(undefined) };

  return (
    <Box
      bg="bg.panel"
      borderBottomWidth="1px"
      borderColor="border.muted"
      _print={{ display: 'none' }}
      {...(selection.work && { position: 'sticky', top: '0', zIndex: 'docked' })}
    >
      <Flex px="2" py={{ md: '1' }} gap={{ md: '1' }} align="center" wrap="wrap">
        {/* A report has filters of its own, and is saved as a report. */}
        {!operation.report && (
          <>
            <Tool icon={Bookmark} label="Views" onClick={() => open('views')} />
            <Tool
              icon={ListFilter}
              label={filterCount > 0 ? `Filters (${filterCount})` : 'Filters'}
              onClick={() => open('filters')}
            />
          </>
        )}
        <Tool icon={Columns3} label="Columns" onClick={() => open('columns')} />
        {(selection.work ?? isSelectable) && (
          <Box ms="auto">
            <Tool
              icon={ListChecks}
              label="Select"
              isOn={selection.work !== undefined}
              onClick={() => (selection.work ? selection.end() : open('select'))}
            />
          </Box>
        )}
      </Flex>
      {loaded && selection.work && (
        <loaded.tools.SelectionBar list={list} selection={selection} work={selection.work} rowLink={rowLink} />
      )}
      {shared && dialog === 'views' && <loaded.tools.ViewsDialog {...shared} />}
      {shared && dialog === 'filters' && <loaded.tools.FiltersDialog {...shared} />}
      {shared && dialog === 'columns' && <loaded.tools.ColumnsDialog {...shared} />}
    </Box>
  );
}

interface ToolProps {
  icon: LucideIcon;
  label: string;
  isOn?: boolean;
  onClick: () => void;
}

function Tool({ icon: Icon, label, isOn, onClick }: ToolProps): ReactElement {
  return (
    <Button size="xs" variant={isOn ? 'subtle' : 'ghost'} px="2" aria-pressed={isOn} onClick={onClick}>
      <Span hideBelow="sm">
        <Icon />
      </Span>
      {label}
    </Button>
  );
}
