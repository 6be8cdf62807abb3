import { Box, HStack, Text } from '@chakra-ui/react';
import { dispatch, type HarbourCharge, harbourCharges, type HarbourPrice, pages } from '@fairlead/contracts';
import {
  Callout,
  type Column,
  formatQuantity,
  linkTo,
  Loaded,
  Money,
  Muted,
  NoRows,
  numbered,
  Panel,
  RowsTable,
  Sums,
  useRead,
  VerbButton,
  withDaysInWords,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { PriceWorking } from '../../../shared/billing/tariff-parts';
import type { HarbourJob } from './harbour-job';

type Share = HarbourCharge['shares'][number];

function Priced({ price: { currency, boats, net }, shares }: { price: HarbourPrice; shares: Share[] }): ReactElement {
  if (Number(net) === 0) return <NoRows>Nothing is charged for it.</NoRows>;
  const columns: Column<Share>[] = [
    { header: 'Payer', cell: ({ customerName }) => customerName },
    { header: 'Share', align: 'end', from: 'sm', cell: ({ share }) => `${formatQuantity(share)}%` },
    {
      header: 'Invoice',
      cell: ({ invoiceId, invoiceNumber }) =>
        linkTo(pages.invoice, invoiceId, invoiceNumber ?? 'Draft') ?? <Muted>None yet</Muted>,
    },
    { header: 'Net', align: 'end', cell: (share) => <Money amount={share.net} currency={currency} /> },
  ];
  return (
    <>
      {boats.map(({ assetName, when, steps, net: hers }, at) => (
        <Box key={at} borderBottomWidth="1px" borderColor="border.muted">
          <Text px="4" pt="3" fontWeight="medium">
            {assetName ?? 'A boat'} <Muted>{when}</Muted>
          </Text>
          <PriceWorking steps={steps} totals={{ [boats.length > 1 ? 'This boat' : 'Net']: hers }} currency={currency} />
        </Box>
      ))}
      {boats.length > 1 && <Sums wide sums={{ Net: <Money amount={net} currency={currency} /> }} />}
      <RowsTable label="Payers" rows={numbered(shares)} columns={columns} />
    </>
  );
}

/** What does it come to, and who has been invoiced? */
export function PricePanel({ job }: { job: HarbourJob }): ReactElement {
  const navigate = useNavigate();
  const query = useRead(harbourCharges.ofJob, { id: job.id });
  const can = (verb: string): boolean => query.currentData?.actions.includes(verb) ?? false;
  const actions = (
    <HStack gap="1">
      {can('price-again') && (
        <VerbButton
          operation={dispatch.priceAgain}
          record={job}
          size="xs"
          variant="ghost"
          label="Price again"
          done={`${job.number} is priced again`}
          confirm={{
            title: `Price ${job.number} again?`,
            consequence: 'It takes the tariff and the discount as they are now.',
          }}
        />
      )}
      {can('invoice') && (
        <VerbButton
          operation={harbourCharges.invoice}
          record={job}
          size="xs"
          variant="solid"
          label="Invoice"
          done={({ invoiceIds: { length } }) =>
            length > 1 ? `${length} invoices are drafted` : 'Its invoice is drafted'
          }
          onDone={({ invoiceIds: [first, second] }) => first && !second && navigate(pages.invoice(first))}
        />
      )}
    </HStack>
  );

  return (
    <Panel flush title="Price" action={actions}>
      <Loaded query={query}>
        {({ price, obstacle, shares }) => (
          <>
            {obstacle && <Callout status="warning">{withDaysInWords(obstacle)}</Callout>}
            {price && <Priced price={price} shares={shares} />}
            {!price && !obstacle && <NoRows>It is priced when every boat that was ordered is back.</NoRows>}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
