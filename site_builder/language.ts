/** How a language writes numbers and dates, according to `Intl`. See `Conventions`, in language.py. */

const { code }: { code: string } = await new Response(Deno.stdin.readable).json();

/** The longest start of the code that is well formed. */
function parsed(parts: string[]): Intl.Locale {
  try {
    return new Intl.Locale(parts.join("-") || "en");
  } catch {
    return parsed(parts.slice(0, -1));
  }
}

const locale = parsed(code.split("-"));
// An unknown language gets English, and not the language of this machine.
const wanted = [locale.toString(), "en"];
const always = { numberingSystem: "latn", calendar: "gregory", timeZone: "UTC" };

// No two parts of these moments have the same digits, so each can be replaced by its name.
const BLANKS: Record<string, string> = { 2033: "{year}", 28: "{day}", 47: "{minute}" };
const months = Array.from({ length: 12 }, (_, month) => Date.UTC(2033, month, 28));
const hours = Array.from({ length: 24 }, (_, hour) => Date.UTC(2033, 0, 28, hour, 47));

function patterns(moments: number[], options: Intl.DateTimeFormatOptions): string[] {
  const { format } = new Intl.DateTimeFormat(wanted, { ...always, ...options });
  return moments.map((moment) => format(moment).replace(/2033|28|47/g, (n) => BLANKS[n]));
}

const parts = new Intl.NumberFormat(wanted, always).formatToParts(1234567.5);
const mark = (type: string) => parts.find((part) => part.type === type)?.value ?? "";
const likely = locale.maximize() as Intl.Locale & { getTextInfo(): { direction: string } };

console.log(JSON.stringify({
  decimal: mark("decimal"),
  thousands: mark("group"),
  right_to_left: likely.getTextInfo().direction === "rtl",
  region: likely.region ?? "",
  dates: {
    year: patterns(months.slice(0, 1), { year: "numeric" }),
    month: patterns(months, { month: "short" }),
    day: patterns(months, { month: "short", day: "numeric" }),
    time: patterns(hours, { hour: "numeric", minute: "2-digit" }),
  },
  whole_dates: patterns(months, { year: "numeric", month: "long", day: "numeric" }),
}));
