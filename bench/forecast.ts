import { SeededDice } from '@hairpin/shared/dice/seeded';
import { forecast } from '@hairpin/shared/games/delta/forecast/forecast';
import { preview } from '@hairpin/shared/games/delta/forecast/preview';
import { anyPosition, choicesIn } from '@hairpin/shared/games/delta/testing/positions';
import { timed } from './timed';

// Usage: npx tsx bench/forecast.ts. Times the forecasts of one pad of templates, with rivals packed round the car.
const PADS = 50;
const PLACES = { 'open road': [500], 'last 25 cm': [1750, 1850, 1900] };

const rows = [];
for (const options of [[], ['damage', 'd10', 'expansion']] as const) {
  for (const [place, xs] of Object.entries(PLACES)) {
    for (const rivals of [0, 1, 2, 3, 7]) {
      const botRandom = new SeededDice(`${rivals}`);
      let rams = 0;
      const times = Array.from({ length: PADS }, () => {
        const race = anyPosition(botRandom, rivals, { xs, options, kinds: ['template'] });
        const choices = choicesIn(race).filter(({ id }) => !/-.!/.test(id));
        rams = Math.max(rams, ...choices.map((choice) => preview(race, 0, choice).hits.length));
        return timed(() => choices.map((choice) => forecast(race, 0, choice)))[1];
      }).sort((a, b) => a - b);
      const [median, p90, worst] = [0.5, 0.9, 1].map((share) => Number(times[share * PADS - 1]!.toFixed(1)));
      rows.push({ options: options.join(), place, rivals, 'most rams': rams, median, p90, worst });
    }
  }
}
console.table(rows);
