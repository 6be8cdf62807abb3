import type { Operation } from '@fairlead/contracts';
import {
  DateField,
  FieldRow,
  Form,
  FormButtons,
  type LineColumn,
  type LineEditing,
  LineGrid,
  notify,
  Panel,
  TextField,
  useOperationForm,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { type ItemLine, withoutTrailingBlanks } from '../../../shared/inventory/item-lines';
import { noLots, sentLots, type TypedLots } from '../../../shared/inventory/lot-fields';
import { DivisionField } from './posting-fields';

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

interface PostingFormProps<Line extends StockLineValues> {
  operations: Record<'post' | 'reverse', Operation>;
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
  const { operations, page, fields, columns, editing, submit, children } = props;
  const openPosted = useOpenPosted(page);
  const form = useOperationForm({
    operation: operations.post,
    posts: { page, reverse: operations.reverse },
    draftName: operations.post.subject,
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
