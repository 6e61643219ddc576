export interface Unit {
  /** Units of one dimension convert into each other. Each currency is a dimension of its own. */
  dimension: string;
  /** How many of the dimension's base unit this is. */
  size: number;
  /** Added after scaling, for temperatures. */
  offset?: number;
  isMoney?: true;
  /** Converts only roughly to the units that lack this mark: months to days, miles to kilometres. */
  isRough?: true;
}

const exact = (dimension: string, size = 1): Unit => ({ dimension, size });
const rough = (dimension: string, size: number): Unit => ({ dimension, size, isRough: true });
const money = (dimension: string, size = 1): Unit => ({ dimension, size, isMoney: true });

const DAY = 24 * 60;
const YEAR = 365.25 * DAY;

export const UNITS = {
  dollar: money("USD"),
  cent: money("USD", 0.01),
  euro: money("EUR"),
  sterling: money("GBP"),
  penny: money("GBP", 0.01),
  rouble: money("RUB"),
  kopeck: money("RUB", 0.01),
  yuan: money("CNY"),
  yen: money("JPY"),
  franc: money("CHF"),
  rupee: money("INR"),
  tenge: money("KZT"),
  hryvnia: money("UAH"),
  lira: money("TRY"),
  dirham: money("AED"),
  zloty: money("PLN"),
  canadianDollar: money("CAD"),
  australianDollar: money("AUD"),
  belarusianRouble: money("BYN"),
  newZealandDollar: money("NZD"),
  singaporeDollar: money("SGD"),
  hongKongDollar: money("HKD"),
  // The word alone does not say whose crown or peso it is.
  crown: money("crown"),
  peso: money("peso"),
  real: money("BRL"),
  won: money("KRW"),
  rand: money("ZAR"),
  baht: money("THB"),
  shekel: money("ILS"),
  forint: money("HUF"),
  lari: money("GEL"),
  dram: money("AMD"),
  som: money("som"),

  percent: exact("percent"),
  basisPoint: exact("percent", 0.01),
  times: exact("times"),

  millisecond: exact("time", 1 / 60_000),
  second: exact("time", 1 / 60),
  minute: exact("time"),
  hour: exact("time", 60),
  day: exact("time", DAY),
  week: exact("time", 7 * DAY),
  fortnight: exact("time", 14 * DAY),
  month: rough("time", YEAR / 12),
  quarter: rough("time", YEAR / 4),
  halfYear: rough("time", YEAR / 2),
  year: rough("time", YEAR),
  decade: rough("time", 10 * YEAR),
  workday: exact("workdays"),

  microgram: exact("mass", 1e-6),
  milligram: exact("mass", 1e-3),
  gram: exact("mass"),
  kilogram: exact("mass", 1e3),
  centner: exact("mass", 1e5),
  tonne: exact("mass", 1e6),
  ounce: rough("mass", 28.349523125),
  pound: rough("mass", 453.59237),
  stone: rough("mass", 6350.29318),

  micrometre: exact("length", 1e-6),
  millimetre: exact("length", 1e-3),
  centimetre: exact("length", 1e-2),
  decimetre: exact("length", 0.1),
  metre: exact("length"),
  kilometre: exact("length", 1e3),
  inch: rough("length", 0.0254),
  foot: rough("length", 0.3048),
  yard: rough("length", 0.9144),
  mile: rough("length", 1609.344),

  squareMetre: exact("area"),
  are: exact("area", 100),
  hectare: exact("area", 1e4),
  squareKilometre: exact("area", 1e6),
  squareFoot: rough("area", 0.09290304),
  acre: rough("area", 4046.8564224),

  microlitre: exact("volume", 1e-6),
  millilitre: exact("volume", 1e-3),
  centilitre: exact("volume", 0.01),
  decilitre: exact("volume", 0.1),
  litre: exact("volume"),
  decalitre: exact("volume", 10),
  hectolitre: exact("volume", 100),
  cubicMetre: exact("volume", 1e3),
  gallon: rough("volume", 3.785411784),
  fluidOunce: rough("volume", 0.0295735),
  teaspoon: rough("volume", 0.005),
  tablespoon: rough("volume", 0.015),

  kilobyte: exact("data", 1e3),
  megabyte: exact("data", 1e6),
  gigabyte: exact("data", 1e9),
  terabyte: exact("data", 1e12),
  petabyte: exact("data", 1e15),
  kilobit: exact("bits", 1e3),
  megabit: exact("bits", 1e6),
  gigabit: exact("bits", 1e9),

  watt: exact("power"),
  kilowatt: exact("power", 1e3),
  megawatt: exact("power", 1e6),
  gigawatt: exact("power", 1e9),
  horsepower: rough("power", 740),
  kilowattHour: exact("energy"),
  megawattHour: exact("energy", 1e3),
  gigawattHour: exact("energy", 1e6),
  kilocalorie: rough("energy", 4.184 / 3600),
  kilojoule: exact("energy", 1 / 3600),
  milliamp: exact("current", 1e-3),
  amp: exact("current"),
  milliampHour: exact("charge", 1e-3),
  ampHour: exact("charge"),
  hertz: exact("frequency"),
  kilohertz: exact("frequency", 1e3),
  megahertz: exact("frequency", 1e6),
  gigahertz: exact("frequency", 1e9),
  kilopascal: exact("pressure"),
  bar: exact("pressure", 100),
  megapascal: exact("pressure", 1e3),
  atmosphere: rough("pressure", 101.325),
  psi: rough("pressure", 6.894757),
  volt: exact("voltage"),
  kilovolt: exact("voltage", 1e3),
  kilometrePerHour: exact("speed"),
  milePerHour: rough("speed", 1.609344),

  celsius: exact("temperature"),
  fahrenheit: { ...rough("temperature", 5 / 9), offset: -160 / 9 },
} satisfies Record<string, Unit>;

export type UnitName = keyof typeof UNITS;
