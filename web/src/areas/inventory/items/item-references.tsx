import { Button } from '@chakra-ui/react';
import {
  type Fitting,
  type ItemReferences,
  itemReferences,
  items,
  MAX_PAGE_SIZE,
  pages,
  type RelatedItem,
  spares,
} from '@fairlead/contracts';
import {
  Callout,
  type Choice,
  choiceOf,
  type Column,
  DialogButton,
  Facts,
  filled,
  Form,
  formatCount,
  formatQuantity,
  FormButtons,
  type LineColumn,
  type LineEditing,
  LineGrid,
  linkTo,
  Loaded,
  MultiPickerField,
  Muted,
  NameAndCode,
  named,
  NoRows,
  Panel,
  PickerField,
  type PickerSource,
  RecordLink,
  RowsTable,
  typedColumn,
  useOperationForm,
  useRead,
} from '@fairlead/web-kit';
import { type ReactElement, type ReactNode, useState } from 'react';
import { MasterField } from '../../../shared/masters/master-field';
import { vendorKind } from '../../../shared/purchasing/vendor-kind';

const itemSource: PickerSource = { list: items.list, filters: { active: true }, toChoice: choiceOf };

interface TypedNumber {
  vendorId: Choice | null;
  number: string;
}

const editingNumbers: LineEditing<TypedNumber> = {
  blank: { vendorId: null, number: '' },
  isBlank: ({ vendorId, number }) => !vendorId && !number,
  pasteHint: 'number',
  fromPasted: (rows) => Promise.resolve(rows.map(([number = '']) => ({ vendorId: null, number }))),
};

const numberColumns: LineColumn[] = [
  {
    header: 'Vendor',
    width: 'minmax(0, 1fr)',
    cell: (line) => <MasterField kind={vendorKind} name={`${line}.vendorId`} label="Vendor" />,
  },
  typedColumn('number', 'Their number'),
];

function ReferencesForm({ references, onDone }: { references: ItemReferences; onDone: () => void }): ReactElement {
  const { successor, equivalents, vendorNumbers } = references;
  const form = useOperationForm({
    operation: itemReferences.update,
    record: references,
    values: {
      successorId: successor && choiceOf(successor),
      equivalentIds: equivalents.map(choiceOf),
      vendorNumbers: vendorNumbers.map(({ vendorId, vendorName, number }): TypedNumber => ({
        vendorId: named(vendorId, vendorName),
        number,
      })),
    },
    toInput: (values) => ({ ...values, vendorNumbers: filled(values.vendorNumbers, editingNumbers) }),
    onDone,
  });
  return (
    <Form form={form} guarded={false}>
      <PickerField
        name="successorId"
        label="Superseded by"
        placeholder="Nothing"
        source={itemSource}
        hint="It is offered in this item's place."
      />
      <MultiPickerField
        name="equivalentIds"
        label="Equivalents"
        source={itemSource}
        hint="They are offered when this item is short."
      />
      <Panel flush>
        <LineGrid name="vendorNumbers" noun="vendor's number" columns={numberColumns} editing={editingNumbers} />
      </Panel>
      <FormButtons submit="Save" />
    </Form>
  );
}

function linksTo(related: readonly RelatedItem[]): ReactNode {
  return related.length > 0 && related.map(({ id, name }) => <div key={id}>{linkTo(pages.item, id, name)}</div>);
}

export function SupersededNote({ id }: { id: string }): ReactNode {
  const latest = useRead(itemReferences.get, { id }).currentData?.latest;
  return (
    latest && (
      <Callout status="warning" title="This part is superseded">
        Order <RecordLink underlined to={pages.item(latest.id)}>{`${latest.name} (${latest.code})`}</RecordLink>{' '}
        instead.
      </Callout>
    )
  );
}

export function ReferencesPanel({ id }: { id: string }): ReactElement {
  const query = useRead(itemReferences.get, { id });
  const references = query.currentData;
  const action = references && (
    <DialogButton
      wide
      label="Change numbers"
      title="Numbers and alternatives"
      offered={references.actions.includes('edit')}
    >
      {(close) => <ReferencesForm references={references} onDone={close} />}
    </DialogButton>
  );
  return (
    <Panel title="Numbers and alternatives" action={action}>
      <Loaded query={query}>
        {({ successor, predecessors, equivalents, vendorNumbers }) => {
          const facts = {
            'Superseded by': linksTo(successor ? [successor] : []),
            Supersedes: linksTo(predecessors),
            Equivalents: linksTo(equivalents),
            "Vendors' numbers": vendorNumbers.map(({ vendorName, number }) => `${number} at ${vendorName}`).join('\n'),
          };
          return Object.values(facts).some(Boolean) ? (
            <Facts facts={facts} />
          ) : (
            <Muted>It has no vendors' numbers, successor or equivalents.</Muted>
          );
        }}
      </Loaded>
    </Panel>
  );
}

const fittingColumns: Column<Fitting>[] = [
  { header: 'Asset', cell: ({ assetName, assetCode }) => <NameAndCode name={assetName} code={assetCode} /> },
  { header: 'Model', from: 'md', cell: ({ modelId, modelName }) => linkTo(pages.equipmentModel, modelId, modelName) },
  { header: 'Position', cell: ({ positions }) => positions },
  { header: 'Fitted', align: 'end', cell: ({ quantity }) => formatQuantity(quantity) },
];

export function FittedPanel({ id }: { id: string }): ReactElement {
  const [limit, setLimit] = useState(10);
  const query = useRead(spares.fitted, { id, limit });
  const total = query.data?.total ?? 0;
  const more = total > limit && limit < MAX_PAGE_SIZE && (
    <Button size="xs" variant="ghost" onClick={() => setLimit(MAX_PAGE_SIZE)}>
      Show more
    </Button>
  );
  return (
    <Panel flush title={total > limit ? `Fitted to ${formatCount(total)} assets` : 'Fitted to'} action={more}>
      <Loaded query={query}>
        {({ items: rows }) =>
          rows.length > 0 ? (
            <RowsTable
              label="Fitted to"
              rows={rows}
              columns={fittingColumns}
              rowLink={(asset) => pages.assetSpares(asset.id)}
            />
          ) : (
            <NoRows>No asset lists it among its parts.</NoRows>
          )
        }
      </Loaded>
    </Panel>
  );
}
