import { Box, Grid, Span } from '@chakra-ui/react';
import { pages, type StockCount, stockCounts } from '@fairlead/contracts';
import {
  Callout,
  DecimalField,
  filled,
  Form,
  formatDay,
  FormButtons,
  type LineColumn,
  LineGrid,
  Loaded,
  MomentField,
  NameAndCode,
  notify,
  Page,
  Panel,
  presentInstant,
  Subline,
  TextField,
  useOperationForm,
  useRead,
  useRecordId,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { ItemField, useItemOn } from '../../../shared/inventory/item-lines';
import { countRows, editingCounts, isTyped, sentCount, type TypedCount, typedCount } from './count-lines';

/** What is on the shelf? The book's quantities are kept out of sight, so that they don't lead the count. */
export function CountEntryPage(): ReactElement {
  const id = useRecordId();
  const query = useRead(stockCounts.get, { id });
  const sheet = query.currentData;
  return (
    <Page
      title={sheet ? `Count ${sheet.warehouseName}` : 'Count'}
      summary="Enter 0 where there is none. A line that is left blank is not counted, and changes nothing."
      back={{ to: pages.stockCount(id), label: sheet?.number ?? 'Stock count' }}
    >
      <Loaded query={query}>
        {(count) =>
          count.actions.includes('record') ? (
            <CountForm key={id} count={count} />
          ) : (
            <Callout status="info">This sheet is not open for you to fill in. Its own page says how it stands.</Callout>
          )
        }
      </Loaded>
    </Page>
  );
}

function CountedItem({ line }: { line: string }): ReactElement {
  const { saved, itemId: item, lotNumber, expiresOn } = useWatch({ name: line }) as TypedCount;
  if (saved) {
    return (
      <Box py={{ md: '2' }} fontWeight="medium">
        <NameAndCode name={item?.label} code={item?.detail} />
        {lotNumber && <Subline>{expiresOn ? `${lotNumber} (expires ${formatDay(expiresOn)})` : lotNumber}</Subline>}
      </Box>
    );
  }
  return (
    <Grid templateColumns="repeat(auto-fit, minmax(9rem, 1fr))" gap="2">
      <ItemField name={`${line}.itemId`} existingOnly />
      {item && item.tracking !== 'none' && (
        <Box data-own-scans>
          <TextField name={`${line}.lotNumber`} label="Lot or serial number" placeholder="Lot or serial number" />
        </Box>
      )}
      {item?.tracking === 'lot' && <TextField name={`${line}.expiresOn`} label="Expires on" type="date" />}
    </Grid>
  );
}

function Counted({ line }: { line: string }): ReactElement {
  const { setValue } = useFormContext();
  return (
    <Box onChange={() => setValue(`${line}.countedAt`, presentInstant())}>
      <DecimalField name={`${line}.quantity`} label="Counted" />
    </Box>
  );
}

function Unit({ line }: { line: string }): ReactElement {
  return (
    <Span display="block" lineHeight="2.25rem" mt={{ mdDown: '6' }} color="fg.muted" fontSize="xs">
      {useItemOn(line)?.unitCode}
    </Span>
  );
}

/** Only an item that the warehouse may never have had can lack a cost. */
function CostOfAFind({ line, count }: { line: string; count: StockCount }): ReactNode {
  const item = useItemOn(line);
  const listed = count.lines.find(({ itemId }) => itemId === item?.id);
  if (!item || (listed && listed.bookQuantity !== '0')) return null;
  return <DecimalField name={`${line}.unitCost`} label="Unit cost" placeholder="Cost, if new here" />;
}

function CountForm({ count }: { count: StockCount }): ReactElement {
  const navigate = useNavigate();
  const form = useOperationForm({
    operation: stockCounts.record,
    record: count,
    edits: true,
    rows: { lines: countRows },
    draftName: `count.${count.id}`,
    values: { time: '', lines: count.lines.length > 0 ? count.lines.map(typedCount) : [editingCounts.blank] },
    fromFirstRelease: ({ time, lines }: { time: string; lines: TypedCount[] }) => ({
      time,
      lines: lines.filter(isTyped),
    }),
    toInput: ({ time, lines }) => ({ lines: filled(lines, editingCounts).map((line) => sentCount(line, time)) }),
    fieldOf: (path) => path.replace(/countedQuantity$/, 'quantity'),
    onDone: ({ countedLines, lineCount }) => {
      notify(`${countedLines} of ${lineCount} counted`);
      return navigate(pages.stockCount(count.id), { replace: true });
    },
  });
  const columns: LineColumn[] = [
    { header: 'Item', width: 'minmax(0, 1fr)', cell: (line) => <CountedItem line={line} /> },
    { header: 'Counted', width: '8rem', align: 'end', cell: (line) => <Counted line={line} /> },
    { header: 'Unit', width: '3rem', cell: (line) => <Unit line={line} /> },
    { header: '', width: '9rem', cell: (line) => <CostOfAFind line={line} count={count} /> },
  ];

  return (
    <Form form={form}>
      <Panel flush>
        <LineGrid columns={columns} editing={editingCounts} />
      </Panel>
      <Box maxW="sm">
        <MomentField
          name="time"
          label="Time of a count on paper"
          hint="Leave it empty when you type at the shelf. Each line then keeps the time at which you typed it."
        />
      </Box>
      <FormButtons submit="Save and review" />
    </Form>
  );
}
