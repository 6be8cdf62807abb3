import { pages, type Tariff, tariffs } from '@fairlead/contracts';
import {
  Facts,
  formatDay,
  formatQuantity,
  LinkButton,
  Loaded,
  Page,
  Panel,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { paths } from '../../../shared/billing/paths';
import { ActiveStatus } from '../../../shared/masters/master-register';
import { RecordHistory } from '../../../shared/records/record-history';
import { EditionPanel } from './edition-panel';
import { TryPrice } from './try-price';

function Actions({ tariff }: { tariff: Tariff }): ReactElement {
  const { id, name, active } = tariff;
  return (
    <>
      <VerbButton
        record={tariff}
        variant="ghost"
        operation={active ? tariffs.deactivate : tariffs.activate}
        label={active ? 'Deactivate' : 'Activate'}
        done={`${name} ${active ? 'is kept out of new orders' : 'is in use again'}`}
      />
      <LinkButton variant="outline" to={`${pages.tariff(id)}/edit`}>
        Edit
      </LinkButton>
      <LinkButton to={`${pages.tariff(id)}/new-prices`}>New prices</LinkButton>
    </>
  );
}

function Body({ tariff }: { tariff: Tariff }): ReactElement {
  const { id, area, currency, taxRate, validTo, holidays, fuelSurcharges, editions } = tariff;
  const fuel = fuelSurcharges.map(({ from, rate }) => `${formatQuantity(rate)}% from ${formatDay(from)}`);
  return (
    <WithAside aside={<TryPrice tariff={tariff} />} last={<RecordHistory id={id} />}>
      <Panel>
        <Facts
          facts={{
            'Port or zone': area,
            Currency: currency,
            'Tax with no contract': `${formatQuantity(taxRate)}%`,
            'Last day': validTo && formatDay(validTo),
          }}
          notes={{ 'Fuel surcharge': fuel.toReversed().join(', '), Holidays: holidays.map(formatDay).join(', ') }}
        />
      </Panel>
      {editions.toReversed().map((edition) => (
        <EditionPanel key={edition.validFrom} tariff={tariff} edition={edition} />
      ))}
    </WithAside>
  );
}

/** What does a job cost here, and since when? */
export function TariffPage(): ReactElement {
  const query = useRead(tariffs.get, { id: useRecordId() });
  const tariff = query.currentData;

  return (
    <Page
      title={tariff?.name ?? 'Tariff'}
      summary={tariff?.code}
      back={{ to: paths.tariffs, label: 'Tariffs' }}
      status={tariff && <ActiveStatus active={tariff.active} />}
      actions={tariff?.actions.includes('edit') && <Actions tariff={tariff} />}
    >
      <Loaded query={query}>{(loaded) => <Body tariff={loaded} />}</Loaded>
    </Page>
  );
}
