# The battle's default armies. Lengths are in metres, and times in seconds.
version: 1

armies:
  - {name: red, colour: 0xF0483C}
  - {name: blue, colour: 0x46A5FF}

entities:
  infantry:
    traits:
      unit: {picture: infantry, health: 190, speed: 3.2, spacing: 1.5, sight: 14, standOff: 1.8}
      weapon: {range: 2.6, damage: 17, period: 1.2}
  pikes:
    parent: infantry
    traits:
      unit: {picture: pikes, health: 170, speed: 2.6, spacing: 1.4, standOff: 2.6}
      weapon: {range: 4.6, damage: 12, period: 1.5}
  archer:
    traits:
      unit: {picture: archer, health: 80, speed: 2.8, spacing: 1.5, sight: 28, standOff: 24}
      weapon: {range: 26, damage: 20, period: 3, missile: arrow, missileSpeed: 24}
  horse:
    traits:
      unit: {picture: horse, health: 360, speed: 7, spacing: 2, sight: 26, standOff: 2.2, sleep: 1.5}
      weapon: {range: 2.8, damage: 10, period: 1.6}
      carries: {crew: rider}
  rider:
    traits:
      unit: {picture: rider, sight: 6, standOff: 4}
      weapon: {range: 4.4, damage: 26, period: 1.2}
  engine:
    traits:
      unit: {picture: engine, health: 500, speed: 1.2, spacing: 3, sight: 40, standOff: 32}
      carries: {crew: turret}
  turret:
    traits:
      unit: {picture: turret, sight: 40, standOff: 36}
      weapon: {range: 40, damage: 40, period: 4, missile: fireball, missileSpeed: 16, blast: 2.2}

# In each sector, both armies draw up one regiment of each list, taking them in turn.
line:
  - {unit: infantry, files: 20, ranks: 4}
  - {unit: pikes, files: 20, ranks: 4}
  - {unit: infantry, files: 20, ranks: 4}
support:
  - {unit: archer, files: 18, ranks: 3}
  - {unit: horse, files: 10, ranks: 2}
  - {unit: engine, files: 3, ranks: 1}
  - {unit: archer, files: 18, ranks: 3}
  - {unit: horse, files: 10, ranks: 2}
