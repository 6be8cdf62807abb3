import { Box, Stack, Text } from '@chakra-ui/react';
import { pages, priceLists, purchaseOrders, type Vendor, vendors } from '@fairlead/contracts';
import {
  Callout,
  CountFigure,
  Facts,
  formatQuantity,
  HubFigure,
  HubFigures,
  ListPreview,
  Loaded,
  MailLink,
  Page,
  Panel,
  SheetButton,
  useMay,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { MasterForm } from '../../../shared/masters/master-form';
import { paymentTerms } from '../../../shared/masters/trade-terms';
import { ORDERS_PATH } from '../../../shared/purchasing/order-columns';
import { PriceHistory } from '../../../shared/purchasing/price-history';
import { OrdersPreview } from '../../../shared/purchasing/purchasing-highlights';
import { vendorKind } from '../../../shared/purchasing/vendor-kind';
import { RecordHistory } from '../../../shared/records/record-history';
import { PRICE_LISTS_PATH, priceListColumns } from '../price-lists/price-lists-page';
import { RequestsPreview } from '../quotes/request-parts';
import { VENDORS_PATH, VendorStatus } from './vendors-page';

/** Do they deliver on time and in good order, and what do they charge? */
export function VendorPage(): ReactElement {
  const query = useRead(vendors.get, { id: useRecordId() });
  const vendor = query.currentData;
  return (
    <Page
      title={vendor?.name ?? 'Vendor'}
      back={{ to: VENDORS_PATH, label: 'Vendors' }}
      status={vendor && <VendorStatus {...vendor} />}
      actions={vendor && <Actions vendor={vendor} />}
    >
      <Loaded query={query}>{(loaded) => <Body vendor={loaded} />}</Loaded>
    </Page>
  );
}

function Body({ vendor }: { vendor: Vendor }): ReactElement {
  const { id, code, email, phone, address, addresses, taxNumber, currency, contacts, holdReason } = vendor;
  const seesOrders = useMay()('purchase-order.read');
  return (
    <>
      {holdReason && (
        <Callout status="warning" title="No order can be raised or approved">
          {holdReason}
        </Callout>
      )}
      {seesOrders && <Performance id={id} />}
      <WithAside
        aside={
          <>
            {contacts.length > 0 && <Contacts contacts={contacts} />}
            <RecordHistory id={id} />
          </>
        }
      >
        <Panel>
          <Facts
            facts={{
              Code: code,
              'E-mail': email && <MailLink address={email} />,
              Phone: phone,
              'Tax number': taxNumber,
              Currency: currency,
              'Payment terms': paymentTerms(vendor.paymentTermsDays),
              Address: address,
              ...Object.fromEntries(addresses.map((each, at) => [`Address ${at + 2}: ${each.purpose}`, each.address])),
            }}
          />
        </Panel>
        {seesOrders && (
          <>
            <OrdersPreview
              title="Latest orders"
              filters={{ vendorId: id }}
              none="Nothing has been ordered yet."
              narrow
            />
            <RequestsPreview filters={{ vendorId: id }} />
            <ListPreview
              title="Price lists"
              list={priceLists.list}
              filters={{ vendorId: id }}
              all={PRICE_LISTS_PATH}
              columns={priceListColumns.filter(({ header }) => header !== 'Vendor')}
              rowLink={(list) => pages.priceList(list.id)}
              none="No prices are agreed."
            />
            <PriceHistory vendorId={id} />
          </>
        )}
      </WithAside>
    </>
  );
}

function Performance({ id }: { id: string }): ReactElement {
  const query = useRead(vendors.performance, { id });
  const { dated = 0, deliveries = 0, billedLines = 0, differingLines = 0 } = query.data ?? {};
  const receipts = `/dashboard/inventory/goods-receipts?vendorId=${id}`;
  const rate = (percentage: string | null): string => (percentage === null ? '–' : `${formatQuantity(percentage)}%`);
  return (
    <HubFigures>
      <HubFigure
        label="On time"
        hint={`Lines with a date: ${dated}`}
        to={receipts}
        query={query}
        show={({ onTimeRate }) => rate(onTimeRate)}
      />
      <HubFigure
        label="Rejected, by value"
        hint={`Lines delivered: ${deliveries}`}
        to={receipts}
        query={query}
        show={({ rejectionRate }) => rate(rejectionRate)}
      />
      <HubFigure
        label="Billed above the order"
        hint={`Lines at another price: ${differingLines} of ${billedLines}`}
        to={`${ORDERS_PATH}?vendorId=${id}`}
        query={query}
        show={({ priceDifferenceRate }) => rate(priceDifferenceRate)}
      />
      <CountFigure
        label="Open orders"
        hint="With goods to come"
        to={ORDERS_PATH}
        list={purchaseOrders.list}
        filters={{ vendorId: id, receivable: true }}
      />
      <CountFigure
        label="Late"
        hint="Past their expected date"
        to={ORDERS_PATH}
        list={purchaseOrders.list}
        filters={{ vendorId: id, late: true }}
      />
    </HubFigures>
  );
}

function Contacts({ contacts }: Pick<Vendor, 'contacts'>): ReactElement {
  return (
    <Panel title="Contacts">
      <Stack gap="3">
        {contacts.map(({ name, role, email, phone }, at) => (
          <Box key={at} overflowWrap="anywhere">
            <Text fontWeight="medium">{name}</Text>
            <Text color="fg.muted" whiteSpace="pre-line">
              {[role, email, phone].filter(Boolean).join('\n')}
            </Text>
          </Box>
        ))}
      </Stack>
    </Panel>
  );
}

function Actions({ vendor }: { vendor: Vendor }): ReactElement {
  const { name, actions } = vendor;

  return (
    <>
      {actions.includes('hold') && (
        <VerbButton
          operation={vendors.hold}
          record={vendor}
          label="Put on hold"
          done={`${name} is on hold`}
          confirm={{
            title: `Put ${name} on hold`,
            consequence: 'No order can be raised or approved. Those already approved can still be received.',
            reasonLabel: 'Reason',
          }}
        />
      )}
      {actions.includes('release') && (
        <VerbButton operation={vendors.release} record={vendor} label="Release hold" done={`${name} is off hold`} />
      )}
      {actions.includes('edit') && (
        <SheetButton label="Edit" title={name} variant="solid">
          {(close) => <MasterForm kind={vendorKind} row={vendor} onDone={close} />}
        </SheetButton>
      )}
    </>
  );
}
