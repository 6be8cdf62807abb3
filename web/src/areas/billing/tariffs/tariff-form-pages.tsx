import { pages, type Tariff, type TariffEdition, tariffs } from '@fairlead/contracts';
import {
  filled,
  Form,
  FormButtons,
  formatDay,
  Loaded,
  Page,
  textsOf,
  useOperationForm,
  useProfile,
  useRead,
  useRecordId,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { paths } from '../../../shared/billing/paths';
import { bandLines, CalendarFields, EditionFields, fuelLines, HeadingFields, holidayLines } from './tariff-fields';

/** Emptied, these mean zero. Left out, they would keep their saved values. */
const ZERO_IF_EMPTY = [
  'freeWaitingMinutes',
  'cancellationHours',
  'cancellationRate',
  'nightRate',
  'weekendRate',
  'holidayRate',
] as const;

interface TariffFormProps {
  tariff?: Tariff;
  /** The one that is corrected. With none, the form adds one that starts from the latest. */
  corrected?: TariffEdition;
}

function TariffForm({ tariff, corrected }: TariffFormProps): ReactElement {
  const navigate = useNavigate();
  const { baseCurrency } = useProfile().company;
  const today = useToday();
  const edition = corrected ?? tariff;
  const form = useOperationForm({
    operation: tariff ? tariffs.update : tariffs.create,
    posts: tariff ? undefined : { page: pages.tariff },
    record: tariff,
    values: {
      ...textsOf(tariff, ['code', 'name', 'area', 'validTo', 'taxRate']),
      ...textsOf(edition, ['minimumMinutes', 'minimum', 'waitingPrice', ...ZERO_IF_EMPTY]),
      currency: tariff?.currency ?? baseCurrency,
      firstDay: tariff ? today : '',
      firstMinutes: String(edition?.firstMinutes ?? 60),
      furtherMinutes: String(edition?.furtherMinutes ?? 30),
      timed: edition?.timed ?? 'under-way-to-back',
      sizeBy: edition?.sizeBy ?? 'gross-tonnage',
      bands: edition?.bands ?? [bandLines.blank],
      nightFrom: edition?.nightFrom ?? '18:00',
      nightTo: edition?.nightTo ?? '06:00',
      weekendDays: edition?.weekendDays ?? ['saturday', 'sunday'],
      fuelSurcharges: tariff?.fuelSurcharges ?? [],
      holidays: tariff?.holidays.map((date) => ({ date })) ?? [],
    },
    toInput: (values) => ({
      ...values,
      ...Object.fromEntries(
        [...ZERO_IF_EMPTY, 'taxRate'].map((field) => [field, (values as Record<string, unknown>)[field] || '0']),
      ),
      validFrom: corrected ? corrected.validFrom : values.firstDay || (tariff && today),
      bands: filled(values.bands, bandLines, { keep: 1 }),
      fuelSurcharges: filled(values.fuelSurcharges, fuelLines),
      holidays: values.holidays.filter((line) => !holidayLines.isBlank(line)).map(({ date }) => date),
    }),
    fieldOf: (path) => (path === 'validFrom' ? 'firstDay' : path.replace(/^holidays\.\d+$/, '$&.date')),
    onDone: ({ id }) => navigate(pages.tariff(id), { replace: true }),
  });

  return (
    <Form form={form}>
      <HeadingFields asksFirstDay={!corrected} />
      <EditionFields />
      <CalendarFields />
      <FormButtons submit="Save tariff" />
    </Form>
  );
}

export function NewTariffPage(): ReactElement {
  return (
    <Page title="New tariff" back={{ to: paths.tariffs, label: 'Tariffs' }}>
      <TariffForm />
    </Page>
  );
}

export function EditTariffPage(): ReactElement {
  const id = useRecordId();
  const query = useRead(tariffs.get, { id });
  const from = useSearchParams()[0].get('from');
  const editions = query.currentData?.editions ?? [];
  const edition = editions.find(({ validFrom }) => (validFrom ?? '') === from) ?? editions.at(-1);
  const which = edition?.validFrom ? `the prices from ${formatDay(edition.validFrom)}` : 'its first prices';

  return (
    <Page
      title="Edit tariff"
      summary={edition && `This corrects ${which}. Jobs that have ended keep their prices.`}
      back={{ to: pages.tariff(id), label: query.currentData?.name ?? 'Tariff' }}
    >
      <Loaded query={query}>{(tariff) => <TariffForm tariff={tariff} corrected={edition} />}</Loaded>
    </Page>
  );
}

export function NewPricesPage(): ReactElement {
  const id = useRecordId();
  const query = useRead(tariffs.get, { id });

  return (
    <Page
      title="New prices"
      summary="Jobs that start before their first day keep the present prices."
      back={{ to: pages.tariff(id), label: query.currentData?.name ?? 'Tariff' }}
    >
      <Loaded query={query}>{(tariff) => <TariffForm tariff={tariff} />}</Loaded>
    </Page>
  );
}
