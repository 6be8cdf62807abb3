import { MAX_LOGO_BYTES } from '@fairlead/contracts';
import { type Context, refused, tooLarge, type UnitOfWork } from '@fairlead/service-kit';
import type { CompanyEntity } from './company.entity';

/** An SVG could hold a script, so only these are taken. */
const SIGNATURES = { 'image/png': '89504e470d0a1a0a', 'image/jpeg': 'ffd8ff' };

/** The type is read from the picture itself, since a browser goes by the file's name. */
function checked(dataUrl: string): string {
  const picture = Buffer.from(dataUrl.replace(/^data:[^,]*,/, ''), 'base64');
  if (picture.length > MAX_LOGO_BYTES) {
    throw tooLarge('too-large', `A logo may be ${MAX_LOGO_BYTES / 1000} kB. Save a smaller picture.`, 'logo');
  }
  const start = picture.toString('hex', 0, 8);
  const [type] = Object.entries(SIGNATURES).find(([, signature]) => start.startsWith(signature)) ?? [];
  if (!type) throw refused('not-a-picture', 'This is not a PNG or a JPEG. Save the logo as one of those.', 'logo');
  return `data:${type};base64,${picture.toString('base64')}`;
}

export async function replaceLogo(work: UnitOfWork, company: CompanyEntity, dataUrl: string | null): Promise<void> {
  const logo = dataUrl === null ? null : checked(dataUrl);
  await work.db.query('DELETE FROM company_logo');
  if (logo) await work.db.query('INSERT INTO company_logo VALUES ($1)', [logo]);
  company.logoDigest = logo && work.keys.digest('logo', logo);
}

export async function readLogo({ db }: Context): Promise<string | null> {
  const [row] = await db.query<{ data_url: string }[]>('SELECT data_url FROM company_logo');
  return row?.data_url ?? null;
}
