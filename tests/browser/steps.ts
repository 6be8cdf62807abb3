/** What is in an overlay comes last in the page, so the last match is the one that a user would reach. */
export const press = (page, name) => page.getByRole('button', { name, exact: true }).last().click();

export const field = (within, label) => within.getByLabel(label, { exact: true });

export async function fill(page, fields) {
  for (const [label, text] of Object.entries(fields)) await field(page, label).last().fill(text);
}

export const chooseFile = (page, csv, name = 'list.csv') =>
  page.getByLabel('File to import').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(csv) });

/** The id of the record whose page is open. */
export const idOf = (page) => page.url().split('/').at(-1);
