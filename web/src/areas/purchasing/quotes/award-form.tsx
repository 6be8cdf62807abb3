import { Button, Wrap } from '@chakra-ui/react';
import { type ComparedQuote, type Comparison, numbersOf, type QuoteRequest, quoteRequests } from '@fairlead/contracts';
import { toAmount } from '@fairlead/money';
import {
  type Choice,
  Form,
  formatMoney,
  FormButtons,
  Loaded,
  NoteField,
  notify,
  type Option,
  SelectField,
  TickField,
  useOperationForm,
  useProfile,
  useRead,
} from '@fairlead/web-kit';
import { Fragment, type ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { ItemField } from '../../../shared/inventory/item-lines';

interface Choosing {
  lineId: string;
  vendorId: string;
  /** What to order, where the vendor offers another part. */
  itemId?: Choice | null;
}

interface AwardProps {
  request: QuoteRequest;
  onDone: () => void;
}

function allTo({ lines }: Comparison, { vendorId, prices }: ComparedQuote): Choosing[] {
  return lines.map(({ id }) => ({ lineId: id, vendorId: prices.some(({ lineId }) => lineId === id) ? vendorId : '' }));
}

function atBestPrices({ lines, items }: Comparison): Choosing[] {
  const isBestFor = (id: string, { prices }: ComparedQuote): boolean =>
    prices.some(({ lineId, best }) => best && lineId === id);
  return lines.map(({ id }) => ({ lineId: id, vendorId: items.find((quote) => isBestFor(id, quote))?.vendorId ?? '' }));
}

/** The other part that the chosen vendor offers in place of an item. */
function alternativeIn({ lines, items }: Comparison, award?: Choosing): string | null | undefined {
  if (!lines.some(({ id, itemId }) => itemId && id === award?.lineId)) return undefined;
  const quote = items.find(({ vendorId }) => vendorId === award?.vendorId);
  return quote?.prices.find(({ lineId }) => lineId === award?.lineId)?.alternative;
}

/** As the comparison shows it: only a small price keeps more decimals than its currency has. */
function priceInWords(price: string, currency: string): string {
  return formatMoney(Number(price) < 1 ? price : toAmount(price, currency), currency);
}

function AwardForm({ request, comparison, onDone }: AwardProps & { comparison: Comparison }): ReactElement {
  const { baseCurrency } = useProfile().company;
  const { items, lines } = comparison;
  const cheapest = items.find((quote) => quote.cheapest);
  const form = useOperationForm({
    operation: quoteRequests.award,
    record: request,
    values: {
      awards: (cheapest ? allTo(comparison, cheapest) : atBestPrices(comparison)).map((award): Choosing => ({
        ...award,
        itemId: null,
      })),
      reason: '',
      despiteExpiry: false,
      // An answer that comes meanwhile changes this, and so stops the next press.
      answers: request.quotes.map(({ answeredAt }) => answeredAt).join(),
    },
    rows: { awards: { key: ({ lineId }) => lineId, name: () => 'Line', fixed: true } },
    toInput: (values) => ({
      ...values,
      awards: values.awards
        .filter(({ vendorId }) => vendorId)
        .map((award) => (alternativeIn(comparison, award) ? award : { ...award, itemId: null })),
    }),
    onDone: ({ orders }) => {
      notify(`${numbersOf(orders)} drafted`, 'Check the tax, and submit for approval.');
      onDone();
    },
  });
  const chosen = useWatch({ control: form.fields.control, name: 'awards' }) as Choosing[];
  const expired = items.filter((quote) => quote.expired && chosen.some(({ vendorId }) => vendorId === quote.vendorId));

  function choose(awards: Choosing[]): void {
    awards.forEach(({ vendorId }, at) =>
      form.fields.setValue(`awards.${at}.vendorId`, vendorId, { shouldDirty: true }),
    );
  }

  const offersFor = (id: string): Option[] =>
    items.flatMap(({ vendorId, vendorName, prices }) => {
      const price = prices.find(({ lineId }) => lineId === id);
      const terms = [
        vendorName,
        price?.basePrice && priceInWords(price.basePrice, baseCurrency),
        price?.alternative && `instead: ${price.alternative}`,
        price?.late && 'late',
      ];
      return price ? { value: vendorId, label: terms.filter(Boolean).join(', ') } : [];
    });

  return (
    <Form form={form} guarded={false} offered={request.actions.includes('award')}>
      <Wrap gap="2">
        {items.map((quote) => (
          <Button key={quote.vendorId} size="xs" variant="outline" onClick={() => choose(allTo(comparison, quote))}>
            All to {quote.vendorName}
          </Button>
        ))}
        <Button size="xs" variant="outline" onClick={() => choose(atBestPrices(comparison))}>
          Best price for each line
        </Button>
      </Wrap>
      {lines.map(({ id, itemName }, at) => {
        const alternative = alternativeIn(comparison, chosen[at]);
        return (
          <Fragment key={id}>
            <SelectField
              name={`awards.${at}.vendorId`}
              label={itemName}
              options={[...offersFor(id), { value: '', label: 'Nobody' }]}
            />
            {alternative && (
              <ItemField
                name={`awards.${at}.itemId`}
                label={`Order ${alternative} as`}
                hint={`Its own item, or ${itemName} if you keep it as that.`}
              />
            )}
          </Fragment>
        );
      })}
      {expired.length > 0 && (
        <TickField
          name="despiteExpiry"
          label="The expired quote still stands"
          hint={`Ask ${expired.map(({ vendorName }) => vendorName).join(' and ')} first.`}
        />
      )}
      <NoteField name="reason" label="Reason" hint="Needed to pass over the cheapest. Approvers see it." />
      <FormButtons submit="Raise draft orders" />
    </Form>
  );
}

export function Awarding(props: AwardProps): ReactElement {
  return (
    <Loaded query={useRead(quoteRequests.comparison, { id: props.request.id })}>
      {(comparison) => <AwardForm {...props} comparison={comparison} />}
    </Loaded>
  );
}
