import { Box } from '@chakra-ui/react';
import { inWords, type JobLog, jobLogs } from '@fairlead/contracts';
import {
  DecimalField,
  DialogButton,
  Facts,
  Form,
  FormButtons,
  formatQuantity,
  Money,
  Panel,
  Quantity,
  Sums,
  useOperationForm,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';

function PriceForm({ log, onDone }: { log: JobLog; onDone: () => void }): ReactElement {
  const { price, openingPrice, opensUnpriced, opening, received } = log.fuel ?? {};
  const values = { price: price ?? '', openingPrice: (opensUnpriced ? openingPrice : null) ?? '' };
  const form = useOperationForm({ operation: jobLogs.priceFuel, record: log, edits: true, values, onDone });
  return (
    <Form form={form}>
      {received !== '0' && (
        <DecimalField
          name="price"
          label="Price a litre"
          hint="Of what was received. Burn from this day on is costed with it, until its bill takes its place."
        />
      )}
      {opensUnpriced && opening !== '0' && (
        <DecimalField name="openingPrice" label="Opening price" hint="Of a litre that was aboard as the day began." />
      )}
      <FormButtons submit="Save" />
    </Form>
  );
}

export function LogFuel({ log }: { log: JobLog }): ReactNode {
  if (!log.fuel) return null;
  const { opening, received, burnt, delivered, difference, closing, price, openingPrice, grade, density, co2 } =
    log.fuel;
  const litres = (value: string): ReactElement => <Quantity value={value} unit="L" />;
  const pricing = (
    <DialogButton label="Set price" title="The price of the fuel" offered={log.actions.includes('price-fuel')}>
      {(close) => <PriceForm log={log} onDone={close} />}
    </DialogButton>
  );
  return (
    <Panel flush title="Fuel" action={pricing}>
      <Sums
        wide
        sums={{
          Opening: litres(opening),
          Received: litres(received),
          'Less burnt': litres(burnt),
          'Less delivered': litres(delivered),
          ...(difference && { 'Sounding difference': litres(difference) }),
          Closing: litres(closing),
        }}
      />
      <Box p="4" borderTopWidth="1px" borderColor="border.muted">
        <Facts
          narrow
          facts={{
            Grade: `${inWords(grade)}, ${formatQuantity(density)} kg/L`,
            'CO₂ emitted': <Quantity value={co2} unit="t" />,
            'Price a litre': price && <Money amount={price} />,
            'Opening price': log.fuel.opensUnpriced && openingPrice && <Money amount={openingPrice} />,
          }}
        />
      </Box>
    </Panel>
  );
}
