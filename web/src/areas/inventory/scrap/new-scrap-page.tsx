import { type Lot, lots, pages, scrapRequests } from '@fairlead/contracts';
import {
  FieldRow,
  Form,
  FormButtons,
  LineGrid,
  Loaded,
  named,
  NoteField,
  notify,
  Page,
  Panel,
  useOperationForm,
  useRead,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { editingItemLines, itemChoice, itemColumns, withoutTrailingBlanks } from '../../../shared/inventory/item-lines';
import { lotColumn } from '../../../shared/inventory/lot-fields';
import { MasterField } from '../../../shared/masters/master-field';
import { DivisionField, freeColumn, sourceField } from '../postings/posting-fields';
import { blankStockLine, sentStockLine } from '../postings/posting-form';
import { disposalMethodKind } from './disposal-methods-page';
import { SCRAP_PATH } from './scrap-parts';

const columns = [...itemColumns({ existingOnly: true, convertible: true }), lotColumn(), freeColumn()];
const editing = editingItemLines(blankStockLine, { quantity: 'quantity' });

/** With `?lot=`, it starts with all of that lot. */
export function NewScrapPage(): ReactElement {
  const lotId = useSearchParams()[0].get('lot');
  const lot = useRead(lots.get, lotId ? { id: lotId } : undefined);
  return (
    <Page
      title="Request scrap"
      summary="The stock is held from now, and leaves when the request is approved."
      back={{ to: SCRAP_PATH, label: 'Scrap' }}
    >
      {lotId ? <Loaded query={lot}>{(loaded) => <ScrapForm lot={loaded} />}</Loaded> : <ScrapForm />}
    </Page>
  );
}

function lineOf({ itemId: id, itemCode: code, itemName: name, unitCode, onHand, number }: Lot): typeof blankStockLine {
  const itemId = itemChoice({ id, code, name, unitCode, tracking: 'lot' });
  return { ...blankStockLine, itemId, quantity: onHand, lotNumber: number };
}

function ScrapForm({ lot }: { lot?: Lot }): ReactElement {
  const navigate = useNavigate();
  const form = useOperationForm({
    operation: scrapRequests.create,
    posts: { page: pages.scrapRequest },
    draftName: `scrap ${lot?.id ?? ''}`,
    values: {
      warehouseId: named(lot?.warehouseId, lot?.warehouseName),
      divisionId: null,
      disposalMethodId: null,
      reason: lot ? 'Expired' : '',
      lines: [lot ? lineOf(lot) : blankStockLine],
    },
    toInput: (typed) => ({ ...typed, lines: withoutTrailingBlanks(typed).lines.map(sentStockLine) }),
    onDone: ({ id, number, status }) => {
      notify(`${number} ${status === 'pending' ? 'submitted' : 'written off'}`);
      return navigate(pages.scrapRequest(id), { replace: true });
    },
  });

  return (
    <Form form={form}>
      <Panel>
        <FieldRow>
          {sourceField}
          <DivisionField />
          <MasterField
            kind={disposalMethodKind}
            name="disposalMethodId"
            label="Proposed method"
            placeholder="Not yet known"
          />
          <NoteField name="reason" label="Reason" hint="What happened to it. Photos come next." />
        </FieldRow>
      </Panel>
      <Panel flush>
        <LineGrid columns={columns} editing={editing} />
      </Panel>
      <FormButtons submit="Submit for approval" />
    </Form>
  );
}
