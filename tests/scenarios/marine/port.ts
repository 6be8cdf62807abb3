import { type Company, Member, type Seafaring, textOfPdf } from '@fairlead/testing';

/** The one product that all the marine stories share. */
export interface Port {
  given: Company;
  sea: Seafaring;
}

/** Sets the clock, and signs the administrator in again, since their token has run out by then. */
export async function travelTo({ given }: Port, instant: string) {
  await given.product.setClock(instant);
  given.admin = await Member.signIn(given.product.url, given.admin.email);
}

export async function printed(member: Member, operation, input) {
  return textOfPdf(await (await member.send(operation, input)).arrayBuffer());
}

export const refusal = (promise) =>
  promise.then(
    () => 'accepted',
    ({ status, code }) => `${status} ${code}`,
  );
