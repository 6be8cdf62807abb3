/** Every firm, person, vessel and paper of the sample is made up. The makes of machinery are real. */
export const COMPANY = { name: 'Saltmarrow Workboats', baseCurrency: 'EUR', timeZone: 'Europe/Amsterdam' };

export const DOMAIN = 'saltmarrow.example';
export const ADDRESS = 'Fictiekade 12\n1700 XX Marram Haven\nThe Netherlands';
export const VAT_RATE = '21';

export const divisions = { TOW: 'Towage', OFF: 'Offshore', CIV: 'Marine works' };

/** Who holds each role ashore. */
export const office = {
  admin: 'Alex Fairwind',
  buyer: 'Bea Chandler',
  approver: 'Otto Helmsley',
  storekeeper: 'Sam Lazarette',
  maintainer: 'Mira Crankshaw',
  accountant: 'Lena Tallyman',
  crewing: 'Cas Musterfield',
  auditor: 'Ada Plumbline',
};
export type OfficeRole = keyof typeof office;

export function namesOf(name: string): { firstName: string; lastName: string } {
  const [firstName = '', lastName = ''] = name.split(' ');
  return { firstName, lastName };
}
