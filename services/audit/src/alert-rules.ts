import type { Breach } from "@plancommit/store/audit/alerts";
import { type Rate, readOutages, readRates, readWaits } from "@plancommit/store/audit/measures";
import { readAgreement } from "@plancommit/store/audit/report-queries";
import type { Database } from "@plancommit/store/database";
import type { AlertSettings } from "@plancommit/workflow/operator/audit";

/** A breaker lives in the process that calls the model. This many outages in a row are what opens it there. */
const FAILURES_TO_OPEN = 5;

const percent = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 2 }).format;

export async function findBreaches(database: Database, settings: AlertSettings, now: number): Promise<Breach[]> {
  return [
    ...(await rateBreaches(database, settings, now)),
    ...(await openBreakers(database, new Date(now - settings.window))),
    ...(await waitBreaches(database, settings, now)),
  ];
}

async function rateBreaches(database: Database, settings: AlertSettings, now: number): Promise<Breach[]> {
  const from = new Date(now - settings.window);
  const { format, drift } = await readRates(database, from);
  const agreements = await readAgreement(database, { from, to: new Date(now), by: "workflow" });
  const over = (rule: "format_failures" | "drift", rates: readonly Rate[], what: string): Breach[] =>
    rates
      .filter(({ bad, samples }) => samples >= settings.min_samples && bad / samples > settings[rule])
      .map(({ subject, bad, samples }) => {
        const message = `${percent(bad / samples)} of ${samples} answers from the ${subject} ${what}.`;
        return { rule, subject, value: bad / samples, threshold: settings[rule], message };
      });
  const under = agreements
    .filter(({ agreed, repeats }) => repeats >= settings.min_samples && agreed / repeats < settings.agreement)
    .map(({ key, agreed, repeats }) => ({
      rule: "agreement",
      subject: `workflow ${key}`,
      value: agreed / repeats,
      threshold: settings.agreement,
      message: `Only ${percent(agreed / repeats)} of ${repeats} repeated requests to ${key} got the usual plan.`,
    }));
  return [
    ...over("format_failures", format, "could not be read as a plan"),
    ...over("drift", drift, "differed from their schema"),
    ...under,
  ];
}

async function openBreakers(database: Database, since: Date): Promise<Breach[]> {
  return (await readOutages(database, since))
    .filter(({ failures }) => failures >= FAILURES_TO_OPEN)
    .map(({ model, endpoint, failures }) => ({
      rule: "breaker_open",
      subject: `model ${model}, endpoint ${endpoint}`,
      value: failures,
      threshold: FAILURES_TO_OPEN,
      message: `The model ${model} has failed ${failures} times in a row at endpoint ${endpoint}.`,
    }));
}

async function waitBreaches(database: Database, { review_age }: AlertSettings, now: number): Promise<Breach[]> {
  const old = await readWaits(database, "awaiting_review", new Date(now - review_age));
  const doubted = await readWaits(database, "in_doubt", new Date(now));
  return [
    ...old.map(({ name, tasks, oldestMs }) => ({
      rule: "old_reviews",
      subject: `workflow ${name}`,
      value: oldestMs,
      threshold: review_age,
      message: `Tasks of ${name} that have waited too long for review: ${tasks}.`,
    })),
    ...doubted.map(({ name, tasks }) => ({
      rule: "in_doubt",
      subject: `workflow ${name}`,
      value: tasks,
      threshold: 0,
      message: `Tasks of ${name} with a call whose outcome a person must settle: ${tasks}.`,
    })),
  ];
}
