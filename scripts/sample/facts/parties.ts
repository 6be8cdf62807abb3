interface Vendor {
  name: string;
  /** From an order to its delivery. */
  leadDays: number;
  /** It bills in pounds, and charges no tax. */
  british?: true;
}

export const vendors = {
  GUDGEON: { name: 'Gudgeon Diesel Parts', leadDays: 7 },
  TAPPET: { name: 'Tappet & Piston Ltd', leadDays: 12, british: true },
  SLICK: { name: 'Slickwater Lubricants', leadDays: 4 },
  HAWSER: { name: 'Hawser & Thimble Ropeworks', leadDays: 10 },
  OAKUM: { name: 'Oakum Ship Chandlers', leadDays: 3 },
  BOOTTOP: { name: 'Boottop Marine Coatings', leadDays: 5 },
  BUSBAR: { name: 'Busbar Marine Electric', leadDays: 6 },
  SEACOCK: { name: 'Seacock Pumps and Hydraulics', leadDays: 9 },
  LIFEBUOY: { name: 'Mayday Safety Supplies', leadDays: 8 },
  CLEVIS: { name: 'Clevis Fasteners and Tools', leadDays: 3 },
  SLIPWAY: { name: 'Keelblock Shipyard', leadDays: 14 },
  PLIMSOLL: { name: 'Loadline Surveyors', leadDays: 10 },
  MARRAM: { name: 'Port of Marram Haven', leadDays: 1 },
  FLOTSAM: { name: 'Flotsam Surplus Trading', leadDays: 20 },
} satisfies Record<string, Vendor>;
export type VendorCode = keyof typeof vendors;

export const isBritish = (code: VendorCode): boolean => 'british' in vendors[code];

export const customers = {
  TERMINAL: { name: 'Marram Bulk Terminal', country: 'NL', daysToPay: 24 },
  WIND: { name: 'Nevershoal Wind Farm', country: 'NL', daysToPay: 29 },
  CABLE: { name: 'Longbight Cable Ltd', country: 'GB', daysToPay: 38 },
  DREDGE: { name: 'Siltwhistle Dredging', country: 'NL', daysToPay: 71 },
  ENERGY: { name: 'Brinefathom Energy', country: 'NL', daysToPay: 33 },
  MARINA: { name: 'Slackwater Marina', country: 'NL', daysToPay: 12 },
  COASTER: { name: 'Leeshore Coasters', country: 'BE', daysToPay: 30 },
};
export type CustomerCode = keyof typeof customers;

/** The euros in a pound, on a day. */
export const poundOn = (day: number): string => (1.17 + 0.018 * Math.sin(day / 55)).toFixed(4);
