import { Box, Span, Stack, Text } from '@chakra-ui/react';
import { type ComparedQuote, type Comparison, type PurchaseOrder, quoteRequests } from '@fairlead/contracts';
import {
  AverageCost,
  Callout,
  type Column,
  Day,
  formatDay,
  formatQuantity,
  Loaded,
  Money,
  Muted,
  Panel,
  RowsTable,
  Status,
  Subline,
  useProfile,
  useRead,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { exchangeRateInWords } from '../../../shared/masters/trade-terms';
import { Goods } from '../../../shared/purchasing/order-lines';

interface Row {
  id: string;
  label: ReactNode;
  lastPaid?: ReactNode;
  of: (quote: ComparedQuote) => ReactNode;
}

function Marks({ children }: { children: ReactNode }): ReactElement {
  return (
    <Stack gap="1" mt="0.5" align="end" _empty={{ display: 'none' }}>
      {children}
    </Stack>
  );
}

function lineRow(line: Comparison['lines'][number]): Row {
  const { id, quantity, unitCode, lastPaid, awardedVendorId } = line;
  return {
    id,
    label: (
      <Box minW={{ base: '24', md: '32' }}>
        <Goods {...line} />
        <Subline>{`${formatQuantity(quantity)} ${unitCode}`}</Subline>
      </Box>
    ),
    lastPaid: lastPaid && (
      <>
        <AverageCost amount={lastPaid.basePrice} />
        <Subline>{`${lastPaid.vendorName}, ${formatDay(lastPaid.date)}`}</Subline>
      </>
    ),
    of: ({ vendorId, prices }) => {
      const price = prices.find(({ lineId }) => lineId === id);
      if (!price) return <Muted>Not offered</Muted>;
      return (
        <>
          {price.basePrice ? <AverageCost amount={price.basePrice} /> : <Muted>No rate</Muted>}
          {price.alternative && <Subline>Instead: {price.alternative}</Subline>}
          <Marks>
            {price.best && <Status tone="good">Best price</Status>}
            {awardedVendorId === vendorId && <Status tone="moving">Awarded</Status>}
            {price.late && <Status tone="bad">Late</Status>}
          </Marks>
          {price.late && price.arrivesOn && <Subline>{formatDay(price.arrivesOn)}</Subline>}
        </>
      );
    },
  };
}

const termRows: Row[] = [
  {
    id: 'freight',
    label: 'Freight',
    of: ({ freight }) => freight && (Number(freight) > 0 ? <Money amount={freight} /> : <Muted>Included</Muted>),
  },
  {
    id: 'arrival',
    label: 'All delivered by',
    of: ({ prices }) => {
      const days = prices.map(({ arrivesOn }) => arrivesOn);
      const last = days.includes(null) ? null : days.sort().at(-1);
      return last ? <Day date={last} /> : <Muted>Not stated</Muted>;
    },
  },
  {
    id: 'validity',
    label: 'Valid until',
    of: ({ validUntil, expired }) => (
      <>
        {validUntil ? <Day date={validUntil} /> : <Muted>Not stated</Muted>}
        <Marks>{expired && <Status tone="bad">Expired</Status>}</Marks>
      </>
    ),
  },
];

/** Such as that the prices are ex works, which no figure shows. */
const remarksRow: Row = {
  id: 'remarks',
  label: 'Remarks',
  of: ({ remarks }) => (
    <Box whiteSpace="pre-line" overflowWrap="anywhere" fontSize="xs">
      {remarks}
    </Box>
  ),
};

function totalRow(baseCurrency: string): Row {
  return {
    id: 'total',
    label: <Span fontWeight="semibold">Delivered, before tax</Span>,
    of: (quote) => (
      <>
        <Span fontWeight="semibold">
          {quote.total ? <Money amount={quote.total} /> : `Add a rate for ${quote.currency}`}
        </Span>
        <Subline>{exchangeRateInWords(quote, baseCurrency)}</Subline>
        <Marks>
          {quote.cheapest && <Status tone="good">Cheapest</Status>}
          {quote.incomplete && <Status tone="waiting">Incomplete</Status>}
        </Marks>
      </>
    ),
  };
}

function Compared({ comparison, vendorId }: { comparison: Comparison; vendorId?: string }): ReactElement {
  const { baseCurrency } = useProfile().company;
  const { lines, date, deadline } = comparison;
  const isChosen = (quote: ComparedQuote): number => Number(quote.vendorId === vendorId);
  const items = comparison.items.toSorted((a, b) => isChosen(b) - isChosen(a));
  const total = totalRow(baseCurrency);
  const columns: Column<Row>[] = [
    { header: `In ${baseCurrency}`, cell: ({ label }) => label },
    ...items.map((quote): Column<Row> => ({ header: quote.vendorName, align: 'end', cell: ({ of }) => of(quote) })),
    { header: 'Last paid', align: 'end', cell: ({ lastPaid }) => lastPaid },
  ];
  return (
    <>
      {/* A phone has room for one vendor's column at a time. */}
      <Box hideFrom="md" borderBottomWidth="1px">
        <RowsTable
          label="Totals"
          rows={items.map((quote) => ({ ...quote, id: quote.vendorId }))}
          columns={[
            { header: 'Vendor', cell: ({ vendorName }) => vendorName },
            { header: 'Delivered', align: 'end', cell: total.of },
          ]}
        />
      </Box>
      <RowsTable
        label="Comparison"
        rows={[
          ...lines.map(lineRow),
          ...termRows,
          ...(items.some(({ remarks }) => remarks) ? [remarksRow] : []),
          total,
        ]}
        columns={columns}
      />
      <Text px="4" py="2" fontSize="xs" color="fg.muted">
        Unit prices after discount, as if ordered on {formatDay(date)}.
        {deadline && ` What arrives after ${formatDay(deadline)} is late.`}
      </Text>
    </>
  );
}

export function ComparisonPanel({
  requestId,
  title = 'Comparison',
  vendorId,
}: {
  requestId: string;
  title?: string;
  /** Whose quote comes first. */
  vendorId?: string;
}): ReactElement {
  return (
    <Panel flush title={title}>
      <Loaded query={useRead(quoteRequests.comparison, { id: requestId })}>
        {(comparison) => <Compared comparison={comparison} vendorId={vendorId} />}
      </Loaded>
    </Panel>
  );
}

/** What an approver needs in order to judge how an order's vendor was chosen. */
export function OrderSourcing({ order: { sourcing, vendorId } }: { order: PurchaseOrder }): ReactNode {
  const requestId = sourcing?.requestId;
  const request = useRead(quoteRequests.get, requestId ? { id: requestId } : undefined).currentData;
  return (
    <>
      {sourcing?.waiver && (
        <Callout status="warning" title="It has fewer quotes than the rule asks for">
          {sourcing.waiver}
        </Callout>
      )}
      {request?.reason && request.reason !== sourcing?.waiver && (
        <Callout status="info" title="Why this vendor was chosen">
          {request.reason}
        </Callout>
      )}
      {requestId && (
        <ComparisonPanel
          requestId={requestId}
          vendorId={vendorId}
          title={`Quotes for ${sourcing.requestNumber ?? ''}`}
        />
      )}
    </>
  );
}
