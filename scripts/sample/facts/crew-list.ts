import { type Ship, ships } from './fleet';

const FIRST_NAMES = (
  'Anouk Bram Carys Daan Elin Femke Gijs Hanna Ivo Jelle Kasia Lars Maud Niels Oskar ' +
  'Pia Quinten Rosa Sven Tess Ugo Vera Wout Xenia Yara Zeno Arno Britt Cor Dina'
).split(' ');

const LAST_NAMES = (
  'Bowline Capstan Halyard Binnacle Gunwale Taffrail Marlin Fathom Keelson Transom Bollard Windlass Davit Scupper ' +
  'Lanyard Mizzen Sextant Tiller Ratline Cringle Futtock Gimbal Hawse Jackstay Kedge Leeway Mainsail Outhaul ' +
  'Pintle Quarterdeck Rowlock Spinnaker Topmast Underway Vang Wheelhouse Yardarm Abeam Backstay Coaming Dogwatch ' +
  'Ebbtide Forepeak Gangway Headway Inshore Jibsheet Knothead Logline Masthead Neaptide Offing Porthole Reefpoint ' +
  'Skylight Thwart Upwind Vanguard Waterline Yawl'
).split(' ');

const RELIEFS = ['MASTER', 'CE', 'AB', 'OS'];

export interface Seafarer {
  code: string;
  firstName: string;
  lastName: string;
  rank: string;
  /** Each post has two holders, who take turns. A relief has neither. */
  ship?: Ship;
  turn?: number;
}

const berths = ships.flatMap((ship) => [0, 1].flatMap((turn) => ship.posts.map((rank) => ({ rank, ship, turn }))));

export const crewList: Seafarer[] = [...berths, ...RELIEFS.map((rank) => ({ rank }))].map((berth, index) => ({
  ...berth,
  code: `C${String(index + 101)}`,
  firstName: FIRST_NAMES[(index * 7) % FIRST_NAMES.length] ?? '',
  lastName: LAST_NAMES[index] ?? '',
}));

/** The one who is aboard today. */
export function holderOf(shipCode: string, rank: string): Seafarer {
  const holder = crewList.find((each) => each.ship?.code === shipCode && each.rank === rank);
  if (!holder) throw new Error(`${shipCode} carries no ${rank}.`);
  return holder;
}
