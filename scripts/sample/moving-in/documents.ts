import { type DocumentCategory, documents } from '@fairlead/contracts';
import { typeset } from '@fairlead/service-kit';
import { ADDRESS, COMPANY } from '../facts/company';
import { ships } from '../facts/fleet';
import type { Sample } from '../sample';

interface Paper {
  title: string;
  category: DocumentCategory;
  tags: string;
  recordId?: string;
  /** In days from today. */
  expiresIn?: number;
}

function papersOf({ ids }: Sample): Paper[] {
  return [
    { title: 'Safety management manual', category: 'manual', tags: 'ism' },
    { title: 'Document of compliance', category: 'certificate', tags: 'ism', expiresIn: 410 },
    { title: 'Quality certificate, ISO 9001', category: 'certificate', tags: 'quality', expiresIn: 23 },
    { title: 'Lease of the quay', category: 'contract', tags: 'base', expiresIn: 160 },
    { title: 'Waste carrier registration', category: 'permit', tags: 'base', expiresIn: -3 },
    {
      title: 'Price list for filters',
      category: 'quotation',
      tags: 'prices',
      recordId: ids.vendor('GUDGEON'),
      expiresIn: 75,
    },
    { title: 'Wire rope inspection report', category: 'report', tags: 'lifting', recordId: ids.asset('QCR') },
    ...ships.map(({ code, name }): Paper => ({
      title: `Stability booklet, ${name}`,
      category: 'manual',
      tags: 'class',
      recordId: ids.vessel(code),
    })),
  ];
}

export async function fileDocuments(sample: Sample): Promise<void> {
  const { admin, diary } = sample;
  const letterhead = { name: COMPANY.name, address: ADDRESS, taxNumber: null, logo: null };
  const content = ['This page belongs to a fictional company, and stands in for the scan that a real one would keep.'];

  for (const { expiresIn, ...paper } of papersOf(sample)) {
    const { bytes } = await typeset(letterhead, { title: 'Sample', number: paper.title, watermark: 'Sample', content });
    const expiresOn = expiresIn === undefined ? undefined : diary.date(expiresIn);
    await admin.upload(documents.create, { ...paper, fileName: `${paper.title}.pdf`, expiresOn }, bytes);
  }
}
