import { Box, HStack } from '@chakra-ui/react';
import { inWords, pages, type Tariff, type TariffBand, type TariffEdition, tariffs } from '@fairlead/contracts';
import {
  type Column,
  Facts,
  formatDay,
  formatMoney,
  formatQuantity,
  LinkButton,
  Money,
  numbered,
  Panel,
  RowsTable,
  useOperationForm,
  DialogButton,
  Form,
  FormButtons,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';

interface EditionProps {
  tariff: Tariff;
  edition: TariffEdition;
}

export function sizeUnitOf({ sizeBy }: Pick<TariffEdition, 'sizeBy'>): string {
  return sizeBy === 'length' ? 'm' : 'GT';
}

function RemovalForm({ tariff, edition, onDone }: EditionProps & { onDone: () => void }): ReactElement {
  const values = { validFrom: edition.validFrom };
  const form = useOperationForm({ operation: tariffs.removeEdition, record: tariff, values, onDone });
  return (
    <Form form={form} guarded={false}>
      <Box color="fg.muted">Jobs that have ended keep their prices.</Box>
      <FormButtons submit="Remove" />
    </Form>
  );
}

function termsOf({ tariff: { currency }, edition }: EditionProps): Record<string, string | false | null> {
  const { minimum, minimumMinutes, waitingPrice, furtherMinutes, freeWaitingMinutes, cancellationHours } = edition;
  const percent = (rate: string, when: string): string | false => Number(rate) > 0 && `${formatQuantity(rate)}%${when}`;
  const free = freeWaitingMinutes > 0 ? `, after ${freeWaitingMinutes} free` : '';
  return {
    'Time charged': inWords(edition.timed),
    Night: percent(edition.nightRate, `, ${edition.nightFrom} to ${edition.nightTo}`),
    Weekend: percent(edition.weekendRate, `, ${edition.weekendDays.map(inWords).join(' and ')}`),
    Holiday: percent(edition.holidayRate, ''),
    'Minimum time': minimumMinutes !== null && `${minimumMinutes} min`,
    'Minimum charge': minimum && formatMoney(minimum, currency),
    Waiting: waitingPrice && `${formatMoney(waitingPrice, currency)} for each ${furtherMinutes} min${free}`,
    'Late cancellation': percent(edition.cancellationRate, ` of the first period, within ${cancellationHours} h`),
  };
}

export function EditionPanel({ tariff, edition }: EditionProps): ReactElement {
  const { id, currency, editions, actions } = tariff;
  const { validFrom, firstMinutes, furtherMinutes } = edition;
  const title = validFrom ? `From ${formatDay(validFrom)}` : editions.length > 1 ? 'Earlier prices' : 'Prices';
  const priced = (header: string, field: 'first' | 'further'): Column<TariffBand> => ({
    header,
    align: 'end',
    cell: (band) => <Money amount={band[field]} currency={currency} />,
  });
  const columns: Column<TariffBand>[] = [
    { header: 'Ships up to', cell: ({ upTo }) => `${formatQuantity(upTo)} ${sizeUnitOf(edition)}` },
    priced(`First ${firstMinutes} min`, 'first'),
    priced(`Further ${furtherMinutes} min`, 'further'),
  ];
  const buttons = actions.includes('edit') && (
    <HStack gap="1">
      <DialogButton variant="ghost" label="Remove" title="Remove these prices?" offered={editions.length > 1}>
        {(close) => <RemovalForm tariff={tariff} edition={edition} onDone={close} />}
      </DialogButton>
      <LinkButton size="xs" variant="outline" to={`${pages.tariff(id)}/edit?from=${validFrom ?? ''}`}>
        Correct
      </LinkButton>
    </HStack>
  );

  return (
    <Panel flush title={title} action={buttons}>
      <RowsTable label={`Bands: ${title}`} rows={numbered(edition.bands)} columns={columns} />
      <Box p="4">
        <Facts facts={termsOf({ tariff, edition })} />
      </Box>
    </Panel>
  );
}
