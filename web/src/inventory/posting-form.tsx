import { type Operation, stock, warehouses } from '@fairlead/contracts';
import { plain, sum } from '@fairlead/money';
import {
  type Choice,
  DateField,
  FieldRow,
  Form,
  FormButtons,
  type LineColumn,
  type LineEditing,
  LineFact,
  LineGrid,
  notify,
  Panel,
  Quantity,
  TextField,
  useMay,
  useOperationForm,
  useProfile,
  useRead,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { AssetField } from '../assets/pickers';
import { type ItemLine, useItemOn, withoutTrailingBlanks } from '../masters/item-lines';
import { MasterField } from '../masters/master-field';
import { divisionKind, warehouseKind } from '../masters/master-kinds';
import { noLots, sentLots, type TypedLots } from './lot-fields';

export interface StockLineValues extends ItemLine, TypedLots {
  unitId: string;
}

export const blankStockLine: StockLineValues = { itemId: null, quantity: '', unitId: '', ...noLots };

export function sentStockLine(line: StockLineValues): object {
  const { units = [], tracking } = line.itemId ?? {};
  const unitId = units.some((unit) => unit.unitId === line.unitId) ? line.unitId : '';
  return { ...line, unitId, ...sentLots(line, tracking) };
}

interface Posted {
  id: string;
  number: string;
}

/** Says that a document is posted, and opens it in place of its form. */
export function useOpenPosted(page: (id: string) => string): (posted: Posted) => unknown {
  const navigate = useNavigate();
  return ({ id, number }) => {
    notify(`${number} posted`);
    return navigate(page(id), { replace: true });
  };
}

function Free({ line, from }: { line: string; from: string }): ReactElement {
  const warehouse = useWatch({ name: from }) as Choice | null;
  const item = useItemOn(line);
  const place = warehouse && item ? { warehouseId: warehouse.id, itemId: item.id } : undefined;
  const totals = useRead(stock.balances, place).currentData?.totals;
  return (
    <LineFact label="Free">
      {item && totals && <Quantity value={plain(sum([totals.onHand, `-${totals.reserved}`]))} unit={item.unitCode} />}
    </LineFact>
  );
}

/** What is on hand and not reserved, in the warehouse that the form's field `from` names. */
export function freeColumn(from = 'warehouseId'): LineColumn {
  return { header: 'Free', width: '6rem', align: 'end', cell: (line) => <Free line={line} from={from} /> };
}

/** For taking stock out, which a deactivated warehouse allows too. */
export const sourceField = <MasterField kind={warehouseKind} name="warehouseId" label="Warehouse" existingOnly />;

/** The asset that an issue is for. Left empty, it is the one that the warehouse is aboard. */
export function IssuedFor(): ReactNode {
  const warehouse = useWatch({ name: 'warehouseId' }) as Choice | null;
  const aboard = useRead(warehouses.get, warehouse ? { id: warehouse.id } : undefined).currentData?.assetName;
  return useMay()('asset.read') && <AssetField name="assetId" label="For asset" placeholder={aboard ?? 'None'} />;
}

export function DivisionField(): ReactNode {
  const isLimited = useProfile().divisionIds.length > 0;
  return (
    isLimited && <MasterField kind={divisionKind} name="divisionId" label="Division" placeholder="The warehouse's" />
  );
}

interface PostingFormProps<Line extends StockLineValues> {
  operation: Operation;
  /** The posted document's page. */
  page: (id: string) => string;
  /** The fields that come before the date and the note, and their values. */
  fields: ReactNode;
  values: object;
  columns: LineColumn[];
  editing: LineEditing<Line>;
  submit: string;
  /** Under the fields. */
  children?: ReactNode;
}

/** Posts lines of items. */
export function PostingForm<Line extends StockLineValues>(props: PostingFormProps<Line>): ReactElement {
  const { operation, fields, columns, editing, submit, children } = props;
  const openPosted = useOpenPosted(props.page);
  const form = useOperationForm({
    operation,
    draftName: operation.subject,
    values: { ...props.values, divisionId: null, date: useToday(), note: '', lines: [editing.blank] },
    toInput: (typed) => ({ ...typed, lines: withoutTrailingBlanks(typed).lines.map(sentStockLine) }),
    onDone: (posted) => openPosted(posted as Posted),
  });

  return (
    <Form form={form}>
      <Panel>
        <FieldRow>
          {fields}
          <DivisionField />
          <DateField name="date" label="Date" />
          <TextField name="note" label="Note" />
        </FieldRow>
        {children}
      </Panel>
      <Panel flush>
        <LineGrid columns={columns} editing={editing} />
      </Panel>
      <FormButtons submit={submit} />
    </Form>
  );
}
