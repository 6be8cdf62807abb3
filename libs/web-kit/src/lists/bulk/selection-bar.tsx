import { Button, Flex, HStack, Span } from '@chakra-ui/react';
import { lackingFor, takesCustomValues } from '@fairlead/contracts';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { read } from '../../api/operations';
import { useProfile } from '../../api/profile';
import { useCustomFields } from '../../custom-fields/use-custom-fields';
import { notify, notifyOfFailure, notifyOfProblem } from '../../feedback/notices';
import { formatCount } from '../list-operation';
import { askedAsCustom } from '../tools/custom-fields';
import type { List } from '../use-list';
import { BulkDialog } from './bulk-dialog';
import { type BulkAction, type BulkField, type BulkWork, MAX_SELECTED } from './bulk-work';
import { nameOfRow, type SelectedRow, type Selection } from './use-selection';

interface SelectionBarProps {
  list: List;
  selection: Selection;
  work: BulkWork;
  rowLink?: (row: never) => string | undefined;
}

function refuseTooMany(count: number): void {
  const remedy = `You can act on ${MAX_SELECTED} at a time. Narrow the list with a filter, and take it in parts.`;
  notifyOfFailure(`${formatCount(count)} rows are too many`, remedy);
}

function withFields(action: BulkAction, custom: readonly BulkField[]): BulkAction {
  const takesThem = action.picksField && takesCustomValues(action.steps[0].operation);
  return takesThem ? { ...action, fields: [...(action.fields ?? []), ...custom] } : action;
}

/** How many rows are selected, and what can be done to them. It keeps its height, so no row moves as one is ticked. */
export function SelectionBar({ list, selection, work, rowLink }: SelectionBarProps): ReactElement {
  const profile = useProfile();
  const [acting, setActing] = useState<{ action: BulkAction; rows: readonly SelectedRow[] }>();
  const { rows } = selection;
  const custom = useCustomFields(list.operation).fields.map(askedAsCustom);
  const actions = work.actions
    .map((action) => withFields(action, custom))
    .filter(({ steps }) => steps.every(({ operation }) => !lackingFor(operation, profile)))
    .filter(({ picksField, fields = [] }) => !picksField || fields.length > 0);

  function begin(action: BulkAction): void {
    if (rows.length === 0) notify('Select some rows first');
    else if (rows.length > MAX_SELECTED) refuseTooMany(rows.length);
    else setActing({ action, rows });
  }

  return (
    <Flex px="4" py="1.5" gapX="3" gapY="1" direction={{ base: 'column', md: 'row' }} bg="bg.subtle">
      <HStack gap="1" flexShrink="0">
        <Span role="status" minW="20" fontWeight="medium" fontVariantNumeric="tabular-nums">
          {formatCount(rows.length)} selected
        </Span>
        <SelectAllButton list={list} selection={selection} />
        <Button size="xs" variant="ghost" onClick={() => selection.replace([])}>
          Clear
        </Button>
      </HStack>
      <HStack gap="1.5" wrap="wrap" ms={{ md: 'auto' }} role="group" aria-label="With the selected rows">
        {actions.map((action) => (
          <Button key={action.label} size="xs" variant="outline" bg="bg.panel" onClick={() => begin(action)}>
            {action.label}
          </Button>
        ))}
        {actions.length === 0 && <Span color="fg.muted">Your roles allow none of this list's bulk actions.</Span>}
      </HStack>
      {acting && (
        <BulkDialog
          {...acting}
          nameOf={(row) => nameOfRow(work, row)}
          rowLink={rowLink}
          onClose={(stillOpen) => {
            setActing(undefined);
            if (stillOpen) selection.replace(stillOpen);
          }}
        />
      )}
    </Flex>
  );
}

/** It takes the rows that match now, so one that comes to match afterwards is not acted on unseen. */
function SelectAllButton({ list, selection }: Pick<SelectionBarProps, 'list' | 'selection'>): ReactElement {
  const [isReading, setIsReading] = useState(false);
  const asked = JSON.stringify([list.filters, list.fixed]);
  const latest = useRef(asked);
  useEffect(() => void (latest.current = asked), [asked]);

  async function selectAll(): Promise<void> {
    setIsReading(true);
    try {
      const all = await read(list.operation, { ...list.asked, ...list.fixed, limit: MAX_SELECTED });
      if (all.nextCursor) refuseTooMany(all.total);
      else if (latest.current === asked) selection.replace(all.items);
    } catch (error) {
      notifyOfProblem(error, "The rows couldn't be read");
    }
    setIsReading(false);
  }

  return (
    <Button size="xs" variant="ghost" aria-busy={isReading} onClick={() => isReading || void selectAll()}>
      Select all {formatCount(list.query.data?.total ?? 0)} that match
    </Button>
  );
}
