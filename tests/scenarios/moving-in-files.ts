/** What a small towage company brings with it, for each kind of import. Rows name records of the files before them. */
export const files: Record<string, string[]> = {
  divisions: ['Code,Name,Active', 'NORTH,North Sea,Yes', '02,Baltic,No'],
  'tax-rates': ['Code,Name,Rate,Active', 'HIGH,Standard,21,Yes', 'LOW,Reduced,5.5,Yes'],
  'exchange-rates': ['Currency,From,Rate', 'EUR,2024-01-13,1.0945', 'NOK,2024-02-03,0.094312'],
  sites: ['Code,Name,Address,Division', 'YARD,Main yard,"Quay 4, Den Helder",NORTH', '007,Büro Kiel,,'],
  vendors: [
    'Code,Name,E-mail,Phone,Address,Tax number,Currency,Payment terms,Active',
    '0042,"Bolt, Nut & Co",sales@example.com,+31 20 555 0100,"Dock 1\nRotterdam",NL001,EUR,30,Yes',
    'SEAL,Sørensen Seals,,,,,,,Yes',
  ],
  customers: [
    'Code,Name,E-mail,Country,Tax number,Currency,Payment terms',
    'WIND,Offshore Wind,ap@example.com,NL,NL002,EUR,45',
    'PORT,Port Authority,,,,,',
  ],
  ranks: ['Code,Name,Covers', 'TOWMASTER,Tow master,TOWMATE', 'TOWMATE,Tow mate,'],
  'certificate-types': [
    'Code,Name,Category,Valid for months,Never expires,Covers',
    'TOW2,Ocean towing,Competency,60,No,TOW1',
    'TOW1,Harbour towing,Competency,,Yes,',
  ],
  'ship-certificate-types': [
    'Code,Name,Valid for months,Annual surveys,Intermediate survey,Window months,Required of',
    'TOWAGE,Towage approval,60,Yes,No,3,"tug, workboat"',
    'PULL,Bollard pull,,No,No,3,',
  ],
  vessels: [
    'Code,Name,Type,IMO,MMSI,Flag,Built,Length,Gross tonnage,Power,Division',
    'TERN,Tern,Tug,9074729,244123456,NL,2011,32.5,1250,4200,NORTH',
    'SKUA,Skua,Supply vessel,,,,,,,,',
  ],
  'ship-certificates': [
    'Vessel,Type,Number,Authority,Issued on,Expires on,Annual surveys,Note',
    'TERN,TOWAGE,0017,Class,2023-03-14,2028-03-13,2024-03-20,Kept on the bridge',
    'SKUA,PULL,,,2024-05-06,2029-05-05,,',
  ],
  crew: [
    'Code,First name,Last name,Rank,Nationality,Division,Born on,Phone',
    '001,Sample,Skipper,TOWMASTER,NL,NORTH,1980-04-23,+31 6 5550 0100',
    '002,Sample,Mate,TOWMATE,,,1991-02-03,',
  ],
  'crew-documents': [
    'Crew,Type,Number,Issuer,Issued on,Printed expiry',
    '001,TOW2,00981,Flag state,2023-06-15,2028-06-14',
    '002,TOW1,,,2022-01-02,',
  ],
  'asset-categories': ['Code,Name,Required certificates', 'CRANE,Cranes,"Load test, Wire inspection"', 'ENG,Engines,'],
  assets: [
    'Code,Name,Parent,Kind,Site,Category,Criticality,Serial,Purchased on,Purchase cost,Useful life',
    'PUMP,Fuel pump,ME1,Component,,,High,000123,,,',
    'ME1,Main engine,TERN,System,,ENG,Critical,,2021-05-17,184500.5,20',
    'CRANE,Yard crane,,System,YARD,CRANE,Normal,,,,',
  ],
  meters: ['Asset,Name,Unit,Digits,Reading,Read on', 'ME1,Hours,h,6,1200.5,2024-01-15', 'CRANE,Lifts,lifts,,,'],
  'meter-readings': [
    'Asset,Meter,Read at,Reading,Note',
    'ME1,Hours,2024-02-15,1450.25,',
    'ME1,Hours,2024-03-01,1600,Dock',
  ],
  'insurance-policies': [
    'Number,Insurer,Kind,Starts on,Ends on,Sum insured,Premium,Assets',
    '0099,Mutual,Hull and machinery,2024-02-20,2025-02-19,2500000,18250.75,"TERN, SKUA"',
    'EQ-1,Mutual,Equipment,2024-01-01,2024-12-31,,,CRANE',
  ],
  'fitness-certificates': [
    'Asset,Type,Authority,Number,Issued on,Expires on',
    'CRANE,Load test,Surveyors,0005,2024-04-18,2025-04-17',
    'CRANE,Wire inspection,,,2024-05-06,',
  ],
  devices: ['Code,Name,Asset,Gateway,Alias', 'ECU,Engine controller,ME1,BOX,engine', 'BOX,Bridge gateway,TERN,,'],
  units: ['Code,Name,Decimals,Dimension,Size', 'EA,Each,0,Count,1', 'L,Litre,3,Volume,1', 'BOX,Box,0,,'],
  items: [
    'Code,Name,Unit,Reorder level,Kind,Barcode,Preferred vendor,Tracking',
    '00310,"Filter 2"" long",EA,6,Stock,0012345678905,0042,None',
    'OIL,Engine oil,L,1200.5,Stock,,,None',
  ],
  'pack-sizes': ['Item,Pack,Quantity', '00310,BOX,12', 'OIL,BOX,20.5'],
  warehouses: ['Code,Name,Division,Site,Aboard', 'MAIN,Main store,NORTH,YARD,', 'ABOARD,Tern store,NORTH,,TERN'],
  'stock-levels': ['Warehouse,Item,Minimum,Maximum', 'MAIN,00310,4,24', 'MAIN,OIL,200.5,2000'],
  'opening-stock': ['Warehouse,Item,Quantity,Unit cost', 'MAIN,00310,10,151.97', 'MAIN,OIL,1500,3.25'],
  'disposal-methods': ['Code,Name,Needs certificate', 'METAL,Sold as metal,No', 'HAZ,Hazardous waste,Yes'],
  'pm-schedules': [
    'Asset,Title,Mode,Every,Period,Start on,Meter,Meter interval,Estimated hours,Checklist',
    'ME1,Oil change,Floating,,,,Hours,500,2.5,Drain | Fill',
    'CRANE,Grease the wire,Fixed,3,Months,2090-01-15,,,,',
  ],
  'pm-schedule-parts': [
    'Asset,Schedule,Item,Quantity,Warehouse',
    'ME1,Oil change,OIL,80.5,MAIN',
    'ME1,Oil change,00310,2,',
  ],
  users: [
    'First name,Last name,E-mail,Roles,Active,Divisions,Vessels',
    'Sample,Buyer,buyer@example.com,"Buyer, approver",Yes,NORTH,',
    'Sample,Master,master@example.com,master,Yes,,TERN',
  ],
  'purchase-orders': [
    'Order,Vendor,Warehouse,Date,Item,Quantity,Unit,Unit price,Tax rate',
    '004411,SEAL,MAIN,2024-11-25,00310,2,BOX,151.97,21',
    '004411,SEAL,MAIN,,OIL,1000,,3.25,',
    '004412,0042,MAIN,2024-12-02,OIL,200,,3,',
  ],
  invoices: [
    'Number,Customer,Date,Due on,Balance',
    '2024-0187,PORT,2024-11-28,2024-12-28,12400.5',
    '2024-0190,WIND,2024-12-03,,1000',
  ],
};
