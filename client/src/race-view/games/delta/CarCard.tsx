import { needInWords } from '@hairpin/shared/commentary/words';
import { needsOf } from '@hairpin/shared/games/delta/rules/dice';
import type { DeltaRace } from '@hairpin/shared/games/delta/state';
import { STATS, type Stat } from '@hairpin/shared/games/delta/tables/cars';
import { carText } from '@hairpin/shared/text/en/games/cars';
import { deltaViewText as t } from '@hairpin/shared/text/en/games/delta-view';
import { itemText } from '@hairpin/shared/text/en/games/items';
import type { VNode } from 'preact';
import { CarPicture } from '../../../board/pictures/CarPicture';
import { DamageTrack } from './Damage';

/** What each die needs now, so damage, handicaps and the d10 all show. */
export function CarCard({ race, car }: { readonly race: DeltaRace; readonly car: number }): VNode {
  const { car: spec, driver, colour, number } = race.entrants[car]!;
  const { gear, damage } = race.cars[car]!;
  const needs = (stat: Stat): ReturnType<typeof needsOf> => needsOf(race, car, stat, 'accelerate');
  const traits = [
    t(`trait.${driver.grade}`),
    spec.special && t(`trait.${spec.special}`),
    ...driver.skills.map((id) => itemText(id)),
  ].filter(Boolean);
  return (
    <div class="car-sheet">
      <CarPicture model={spec.model} paint={spec.paint} colour={colour} number={number} />
      <p>
        {t.rich('carInGear', { car: spec.name, gear, topGear: spec.topGear, b: (inside) => <b>{inside}</b> })}
        <small>{traits.join(' · ')}</small>
      </p>
      <dl>
        <div>
          <dt>{carText('driver')}</dt>
          <dd>{needInWords(race, needs('speed').driver)}</dd>
        </div>
        {STATS.map((stat) => (
          <div key={stat}>
            <dt>{carText(`stat.${stat}`)}</dt>
            <dd>{needInWords(race, needs(stat).car)}</dd>
          </div>
        ))}
      </dl>
      {race.options.includes('damage') && <DamageTrack damage={damage} />}
    </div>
  );
}
