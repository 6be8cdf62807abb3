import { Client, types } from 'pg';

// As in the product, a business date stays the text that it is.
types.setTypeParser(types.builtins.DATE, (date) => date);

export async function connectTo(url: string): Promise<Client> {
  const client = new Client(url);
  await client.connect();
  return client;
}

/** Runs a statement on a connection of its own, and gives its rows. */
export async function queryAt<Row extends object>(
  url: string,
  sql: string,
  parameters: unknown[] = [],
): Promise<Row[]> {
  const client = await connectTo(url);
  try {
    return (await client.query<Row>(sql, parameters)).rows;
  } finally {
    await client.end();
  }
}
