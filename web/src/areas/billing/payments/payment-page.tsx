import { inWords, pages, type Payment, payments } from '@fairlead/contracts';
import {
  Callout,
  Day,
  Facts,
  FileButton,
  linkTo,
  Loaded,
  Money,
  Page,
  Panel,
  RecordLink,
  useProfile,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { paths } from '../../../shared/billing/paths';
import { exchangeRateInWords } from '../../../shared/masters/trade-terms';
import { RecordHistory } from '../../../shared/records/record-history';
import { Settlements } from '../documents/settlements';
import { CreditActions } from './credit-actions';
import { partyPage, PaymentStatus } from './payment-columns';

function Actions({ payment }: { payment: Payment }): ReactElement {
  const { id, number, direction, actions, unapplied } = payment;
  return (
    <>
      {actions.includes('reverse') && (
        <VerbButton
          operation={payments.reverse}
          record={payment}
          variant="ghost"
          label="Reverse"
          done={`${number} reversed`}
          confirm={{
            title: `Reverse ${number}?`,
            consequence: 'All that it settled is open again, from today.',
            reasonLabel: 'Reason',
          }}
        />
      )}
      <FileButton operation={payments.receipt} input={{ id }} fileName={`${number}.pdf`}>
        {direction === 'in' ? 'Receipt' : 'Remittance advice'}
      </FileButton>
      <CreditActions credit={payment} left={unapplied} allocate={payments.allocate} />
    </>
  );
}

function Body({ payment }: { payment: Payment }): ReactElement {
  const { direction, amount, currency, exchangeDifference, reason } = payment;
  const difference = Number(exchangeDifference);
  const { baseCurrency } = useProfile().company;
  return (
    <>
      {reason && (
        <Callout status="info" title="Why it was reversed">
          {reason}
        </Callout>
      )}
      <WithAside aside={<RecordHistory id={payment.id} />}>
        <Panel>
          <Facts
            note={payment.note}
            facts={{
              [direction === 'in' ? 'From' : 'To']: (
                <RecordLink to={partyPage(payment)}>{payment.partyName}</RecordLink>
              ),
              Amount: <Money amount={amount} currency={currency} />,
              Date: <Day date={payment.date} />,
              Method: inWords(payment.method),
              'Bank account': linkTo(pages.bankAccount, payment.bankAccountId, payment.bankAccountName),
              Reference: payment.reference,
              Division: linkTo(pages.division, payment.divisionId, payment.divisionName),
              'Exchange rate': exchangeRateInWords(payment, baseCurrency),
              [difference < 0 ? 'Exchange loss' : 'Exchange gain']: difference !== 0 && (
                <Money amount={exchangeDifference.replace('-', '')} />
              ),
            }}
          />
        </Panel>
        <Settlements title="Set against" none="Nothing yet." item={payment} />
      </WithAside>
    </>
  );
}

export function PaymentPage(): ReactElement {
  const query = useRead(payments.get, { id: useRecordId() });
  const payment = query.currentData;
  return (
    <Page
      title={payment?.number ?? 'Payment'}
      back={{ to: paths.payments, label: 'Payments' }}
      status={payment && <PaymentStatus payment={payment} />}
      actions={payment && <Actions payment={payment} />}
    >
      <Loaded query={query}>{(loaded) => <Body payment={loaded} />}</Loaded>
    </Page>
  );
}
