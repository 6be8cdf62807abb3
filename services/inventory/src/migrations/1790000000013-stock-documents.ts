import { Migration } from '@fairlead/service-kit';
import { record, stockDocument } from './tables';

const bought = `
  ALTER item_id DROP NOT NULL,
  ALTER item_code DROP NOT NULL,
  ADD order_line_id uuid NOT NULL,
  ADD order_unit_code text NOT NULL,
  ADD stocked boolean NOT NULL`;

const ofAnOrder = `
  ADD purchase_order_id uuid NOT NULL REFERENCES order_progress,
  ADD order_number text NOT NULL,
  ADD vendor_id uuid NOT NULL,
  ADD vendor_name text NOT NULL`;

const transferProgress = ['status', 'received_quantity', 'lost_quantity', 'value_in_transit'];

export class StockDocuments1790000000013 extends Migration {
  readonly name = 'StockDocuments1790000000013';

  protected readonly sql = `
    ${stockDocument('opening_stock', 'opening_stock_lines')}

    ${stockDocument('goods_receipts', 'goods_receipt_lines')}
    ALTER TABLE goods_receipts ${ofAnOrder}, ADD delivery_note text, ADD asset_id uuid, ADD work_order_id uuid,
      ADD job_id uuid;
    CREATE INDEX ON goods_receipts (purchase_order_id);
    CREATE INDEX ON goods_receipts (vendor_id, date, id);
    CREATE INDEX ON goods_receipts
      USING gin (order_number gin_trgm_ops, vendor_name gin_trgm_ops, delivery_note gin_trgm_ops);
    ALTER TABLE goods_receipt_lines ${bought},
      ADD accepted_quantity numeric NOT NULL CHECK (accepted_quantity >= 0),
      ADD rejected_quantity numeric NOT NULL CHECK (rejected_quantity >= 0),
      ADD owed numeric NOT NULL;

    ${stockDocument('vendor_returns', 'vendor_return_lines')}
    ALTER TABLE vendor_returns ${ofAnOrder},
      ADD goods_receipt_id uuid NOT NULL REFERENCES goods_receipts,
      ADD receipt_number text NOT NULL,
      ADD outcome text NOT NULL,
      ADD credit numeric NOT NULL,
      ADD difference numeric NOT NULL;
    CREATE INDEX ON vendor_returns (goods_receipt_id);
    CREATE INDEX ON vendor_returns (purchase_order_id);
    ALTER TABLE vendor_return_lines ${bought},
      ADD receipt_line_id uuid NOT NULL REFERENCES goods_receipt_lines,
      ADD returned_quantity numeric NOT NULL CHECK (returned_quantity > 0),
      ADD credit numeric NOT NULL;

    ${stockDocument('stock_issues', 'stock_issue_lines')}
    ALTER TABLE stock_issues ADD asset_id uuid, ADD asset_name text, ADD work_order_id uuid, ADD job_id uuid,
      ADD job_number text;
    CREATE INDEX ON stock_issues (job_id) WHERE job_id IS NOT NULL;
    CREATE INDEX ON stock_issues (asset_id, date, id);
    CREATE INDEX ON stock_issues (work_order_id);
    CREATE INDEX ON stock_issues USING gin (asset_name gin_trgm_ops);

    ${stockDocument('issue_returns', 'issue_return_lines')}
    ALTER TABLE issue_returns ADD stock_issue_id uuid NOT NULL REFERENCES stock_issues, ADD issue_number text NOT NULL;
    CREATE INDEX ON issue_returns (stock_issue_id);
    ALTER TABLE issue_return_lines ADD issue_line_id uuid NOT NULL REFERENCES stock_issue_lines;

    ${stockDocument('stock_transfers', 'stock_transfer_lines', { changing: transferProgress })}
    ALTER TABLE stock_transfers
      ADD to_warehouse_id uuid NOT NULL REFERENCES warehouses CHECK (to_warehouse_id <> warehouse_id),
      ADD to_warehouse_name text NOT NULL,
      ADD to_division_id uuid,
      ADD to_aboard_id uuid,
      ADD in_transit boolean NOT NULL,
      ADD status text NOT NULL,
      ADD requisition_id uuid;
    CREATE INDEX ON stock_transfers (to_warehouse_id, date, id);
    CREATE INDEX ON stock_transfers (status, date, id);
    CREATE INDEX ON stock_transfers (requisition_id);
    ALTER TABLE stock_transfer_lines
      ADD requisition_line_id uuid,
      ADD received_quantity numeric NOT NULL CHECK (received_quantity >= 0),
      ADD lost_quantity numeric NOT NULL CHECK (lost_quantity >= 0),
      ADD value_in_transit numeric NOT NULL CHECK (value_in_transit >= 0),
      ADD CHECK (received_quantity + lost_quantity <= quantity);

    ${stockDocument('transfer_receipts', 'transfer_receipt_lines')}
    ALTER TABLE transfer_receipts
      ADD stock_transfer_id uuid NOT NULL REFERENCES stock_transfers,
      ADD transfer_number text NOT NULL,
      ADD lost_value numeric NOT NULL;
    CREATE INDEX ON transfer_receipts (stock_transfer_id);
    ALTER TABLE transfer_receipt_lines
      ADD transfer_line_id uuid NOT NULL REFERENCES stock_transfer_lines,
      ADD lost boolean NOT NULL;

    CREATE TABLE stock_counts (
      ${record},
      number text NOT NULL UNIQUE,
      status text NOT NULL,
      date date NOT NULL,
      warehouse_id uuid NOT NULL REFERENCES warehouses,
      warehouse_name text NOT NULL,
      division_id uuid,
      aboard_id uuid,
      note text,
      opened_by jsonb NOT NULL,
      line_count integer NOT NULL,
      counted_lines integer NOT NULL,
      adjustment_id uuid,
      adjustment_number text,
      currency text NOT NULL,
      value numeric
    );
    CREATE INDEX ON stock_counts (date, id);
    CREATE INDEX ON stock_counts (warehouse_id, date, id);
    CREATE TABLE stock_count_lines (
      id uuid PRIMARY KEY,
      document_id uuid NOT NULL REFERENCES stock_counts,
      position integer NOT NULL,
      item_id uuid NOT NULL REFERENCES items,
      item_code text NOT NULL,
      item_name text NOT NULL,
      unit_code text NOT NULL,
      lot_number text,
      expires_on date,
      counted_quantity numeric CHECK (counted_quantity >= 0),
      counted_at timestamptz,
      counted_on date,
      unit_cost numeric,
      book_quantity numeric,
      CHECK (num_nulls(counted_quantity, counted_at, counted_on) IN (0, 3))
    );
    CREATE INDEX ON stock_count_lines (document_id);
    CREATE INDEX ON stock_count_lines (item_id);

    ${stockDocument('stock_adjustments', 'stock_adjustment_lines', { signed: true })}
    ALTER TABLE stock_adjustments
      ADD reason text NOT NULL,
      ADD stock_count_id uuid UNIQUE REFERENCES stock_counts,
      ADD count_number text;

    ${stockDocument('stock_reversals', 'stock_reversal_lines', { signed: true })}
    ALTER TABLE stock_reversals
      ADD posting_id uuid NOT NULL UNIQUE,
      ADD posting_number text NOT NULL,
      ADD posting_page text NOT NULL,
      ADD difference numeric NOT NULL;
    ALTER TABLE stock_reversal_lines ADD warehouse_name text NOT NULL;
  `;
}
