import { needInWords, needsOf } from '@hairpin/shared/games/delta/rules/dice';
import type { DeltaRace } from '@hairpin/shared/games/delta/state';
import { STAT_NAMES, STATS, type Stat } from '@hairpin/shared/games/delta/tables/cars';
import { SKILLS } from '@hairpin/shared/games/delta/tables/skills';
import type { VNode } from 'preact';
import { CarPicture } from '../../../board/pictures/CarPicture';
import { DamageTrack } from './Damage';

/** What each die needs now, so damage, handicaps and the d10 all show. */
export function CarCard({ race, car }: { readonly race: DeltaRace; readonly car: number }): VNode {
  const { car: spec, driver, colour, number } = race.entrants[car]!;
  const { gear, damage } = race.cars[car]!;
  const needs = (stat: Stat): ReturnType<typeof needsOf> => needsOf(race, car, stat, 'accelerate');
  const traits = [driver.grade, spec.special, ...driver.skills.map((id) => SKILLS[id].name)].filter(Boolean);
  return (
    <div class="car-sheet">
      <CarPicture model={spec.model} paint={spec.paint} colour={colour} number={number} />
      <p>
        <b>{spec.name}</b>, gear {gear} of {spec.topGear}
        <small>{traits.join(' · ')}</small>
      </p>
      <dl>
        <div>
          <dt>Driver</dt>
          <dd>{needInWords(race, needs('speed').driver)}</dd>
        </div>
        {STATS.map((stat) => (
          <div key={stat}>
            <dt>{STAT_NAMES[stat]}</dt>
            <dd>{needInWords(race, needs(stat).car)}</dd>
          </div>
        ))}
      </dl>
      {race.options.includes('damage') && <DamageTrack damage={damage} />}
    </div>
  );
}
