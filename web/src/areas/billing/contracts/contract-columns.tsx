import { type ContractRow } from '@fairlead/contracts';
import {
  type Column,
  Day,
  formatDay,
  formatMoney,
  Gauge,
  Money,
  Muted,
  NameAndCode,
  NoWrap,
  RecordLink,
  Status,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { partyPage } from '../payments/payment-columns';

const NEAR_CEILING = 90;

export function ContractStatus({ contract: { status, startsOn, noticeBy } }: { contract: ContractRow }): ReactElement {
  const today = useToday();
  if (status === 'upcoming') return <Status tone="moving">Starts {formatDay(startsOn)}</Status>;
  if (status === 'ended') return <Status tone="neutral">Ended</Status>;
  return noticeBy && noticeBy <= today ? (
    <Status tone="waiting">Renewal due</Status>
  ) : (
    <Status tone="good">Running</Status>
  );
}

export function CeilingGauge({
  contract: { billed, ceiling, currency, vendorId },
}: {
  contract: ContractRow;
}): ReactNode {
  if (!ceiling) return null;
  if (vendorId || Number(ceiling) === 0) return <Money amount={ceiling} currency={currency} />;
  const share = (100 * Number(billed)) / Number(ceiling);
  const palette = share > 100 ? 'red' : share >= NEAR_CEILING ? 'orange' : undefined;
  return <Gauge share={share} palette={palette} label={`${Math.floor(share)}% of ${formatMoney(ceiling, currency)}`} />;
}

export const contractColumn = {
  number: {
    header: 'Contract',
    sort: 'number',
    cell: ({ number, title }) => <NameAndCode name={title} code={<NoWrap>{number}</NoWrap>} />,
  },
  party: {
    header: 'With',
    sort: 'party',
    from: 'sm',
    cell: (contract) => (
      <>
        <RecordLink quiet to={partyPage(contract)}>
          {contract.partyName}
        </RecordLink>
        {contract.vendorId && <Muted> (vendor)</Muted>}
      </>
    ),
  },
  ends: {
    header: 'Ends',
    sort: 'endsOn',
    from: 'md',
    cell: ({ endsOn }) => (endsOn ? <Day date={endsOn} /> : <Muted>Open-ended</Muted>),
  },
  status: { header: 'Status', cell: (contract) => <ContractStatus contract={contract} /> },
  ceiling: { header: 'Ceiling', from: 'lg', cell: (contract) => <CeilingGauge contract={contract} /> },
  billed: {
    header: 'Billed',
    align: 'end',
    from: 'sm',
    cell: ({ billed, currency, customerId }) => customerId && <Money amount={billed} currency={currency} />,
  },
} satisfies Record<string, Column<ContractRow>>;
