import { Migration } from '@fairlead/service-kit';

export class Webhooks1790000000860 extends Migration {
  readonly name = 'Webhooks1790000000860';

  protected readonly sql = `
    CREATE TABLE webhooks (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      name label NOT NULL,
      url text NOT NULL,
      events text[] NOT NULL CHECK (cardinality(events) > 0),
      role text,
      owner jsonb NOT NULL,
      lender_id uuid NOT NULL,
      secret text NOT NULL,
      old_secrets jsonb NOT NULL,
      paused_because text
    );

    -- How sending to a webhook goes. It changes with each delivery, and so is no part of the record.
    CREATE TABLE webhook_lanes (
      webhook_id uuid PRIMARY KEY REFERENCES webhooks ON DELETE CASCADE,
      held_until timestamptz NOT NULL DEFAULT '-infinity',
      rests_until timestamptz NOT NULL DEFAULT '-infinity',
      failures integer NOT NULL DEFAULT 0,
      failing_since timestamptz,
      last_delivered_at timestamptz
    );

    CREATE TABLE webhook_deliveries (
      id uuid PRIMARY KEY,
      webhook_id uuid NOT NULL REFERENCES webhooks ON DELETE CASCADE,
      record_id uuid NOT NULL REFERENCES known_records,
      record_version integer NOT NULL,
      type text NOT NULL,
      at timestamptz NOT NULL,
      actor jsonb,
      status text NOT NULL CHECK (status IN ('waiting', 'delivered', 'failed', 'withheld')),
      due_at timestamptz CHECK ((due_at IS NOT NULL) = (status = 'waiting')),
      failures integer NOT NULL,
      failing_since timestamptz,
      attempts jsonb NOT NULL
    );
    CREATE INDEX ON webhook_deliveries (webhook_id, at, id);
    CREATE INDEX ON webhook_deliveries (webhook_id, id) WHERE status = 'waiting';
    CREATE INDEX ON webhook_deliveries (webhook_id, due_at) WHERE status = 'waiting';
  `;
}
