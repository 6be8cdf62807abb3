/** SQL for the ids of all that replaced an item, one after another, as the table `chain`. */
export function chainAfter(item: string): string {
  return `WITH RECURSIVE chain AS (
    SELECT id, successor_id FROM items WHERE id = ${item}.successor_id
    UNION SELECT later.id, later.successor_id FROM items AS later JOIN chain ON later.id = chain.successor_id)`;
}

/** SQL for the id of what is to be bought in an item's place. Null for one that is not superseded. */
export function latestAfter(item: string): string {
  return `(${chainAfter(item)} SELECT id FROM chain WHERE successor_id IS NULL)`;
}
