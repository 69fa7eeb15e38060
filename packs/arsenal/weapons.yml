# Dice are the weapon's own. Where `addsStr` is set, the wielder's STR comes on top.

- name: Cane
  type: attack
  icon: cane
  dice: ½d6
  against: pd
  ranged: false
  addsStr: true
  weapon: true
  modifiers:
    - reducedEnd: { to: zero }
    - focus: { type: oaf }
  notes: It carries more indignation than force.

- name: Club
  type: attack
  icon: club
  dice: 2d6
  against: pd
  ranged: false
  addsStr: true
  weapon: true
  modifiers:
    - reducedEnd: { to: zero }
    - focus: { type: oaf }
  notes: A chair leg, a bottle or whatever else is near.

- name: Baton
  type: attack
  icon: baton
  dice: 3d6
  against: pd
  ranged: false
  addsStr: true
  weapon: true
  modifiers:
    - reducedEnd: { to: zero }
    - focus: { type: oaf }
  notes: A weighted stick, made for the job.

- name: Knife
  type: attack
  icon: knife
  kind: killing
  dice: ½d6
  against: pd
  ranged: false
  addsStr: true
  weapon: true
  modifiers:
    - reducedEnd: { to: zero }
    - focus: { type: oaf }
  notes: Small enough to hide in a boot.

- name: Sword
  type: attack
  icon: sword
  kind: killing
  dice: 1d6+1
  against: pd
  ranged: false
  addsStr: true
  weapon: true
  modifiers:
    - reducedEnd: { to: zero }
    - focus: { type: oaf }
  notes: A long blade for one hand or two.

- name: Light Pistol
  type: attack
  icon: pistol
  kind: killing
  dice: 1d6
  against: pd
  weapon: true
  modifiers:
    - charges: { count: 6 }
    - focus: { type: oaf }
  notes: The kind kept in a drawer under the till.

- name: Service Pistol
  type: attack
  icon: pistol
  kind: killing
  dice: 1½d6
  against: pd
  weapon: true
  modifiers:
    - charges: { count: 15 }
    - focus: { type: oaf }
  notes: A standard sidearm for police and guards.

- name: Heavy Pistol
  type: attack
  icon: pistol
  kind: killing
  dice: 2d6
  against: pd
  weapon: true
  modifiers:
    - charges: { count: 8 }
    - focus: { type: oaf }
  notes: Loud, heavy and mostly chosen for the look of it.

- name: Shotgun
  type: attack
  icon: shotgun
  kind: killing
  dice: 2d6
  against: pd
  weapon: true
  ocv: 1
  modifiers:
    - charges: { count: 5 }
    - focus: { type: oaf }
  notes: The spray of pellets forgives a hasty aim.

- name: Assault Rifle
  type: attack
  icon: rifle
  kind: killing
  dice: 2d6
  against: pd
  weapon: true
  modifiers:
    - autofire: { shots: 5 }
    - charges: { count: 30 }
    - focus: { type: oaf }
  notes: It fires single shots or bursts of five.

- name: Sniper Rifle
  type: attack
  icon: sniper-rifle
  kind: killing
  dice: 2d6
  against: pd
  weapon: true
  ocv: 2
  modifiers:
    - armorPiercing
    - charges: { count: 5 }
    - focus: { type: oaf }
  notes: A telescopic sight and Armor Piercing rounds.

- name: Pulse Rifle
  type: attack
  icon: pulse-rifle
  dice: 6d6
  weapon: true
  sfx: energy
  modifiers:
    - charges: { count: 16 }
    - focus: { type: oaf }
  notes: An energy weapon that leaves its targets fit for questioning.

- name: Concussion Grenade
  type: attack
  icon: grenade
  dice: 6d6
  against: pd
  weapon: true
  sfx: explosive
  modifiers:
    - areaOfEffect: { shape: explosion, metres: 12 }
    - charges: { count: 2 }
    - focus: { type: oaf }
  notes: The blast weakens with distance from where it lands.

- name: Flash Grenade
  type: attack
  icon: flash
  kind: flash
  dice: 4d6
  weapon: true
  sfx: light
  modifiers:
    - areaOfEffect: { shape: radius, metres: 4 }
    - charges: { count: 2 }
    - focus: { type: oaf }
  notes: It blinds everyone who is looking its way.

- name: Net Gun
  type: attack
  icon: net
  kind: entangle
  dice: 3d6
  weapon: true
  modifiers:
    - charges: { count: 4 }
    - focus: { type: oaf }
  notes: It throws a weighted mesh that tightens as the target struggles.

- name: Flamethrower
  type: attack
  icon: flame
  dice: 6d6
  weapon: true
  sfx: fire
  modifiers:
    - areaOfEffect: { shape: cone, metres: 14 }
    - charges: { count: 8 }
    - focus: { type: oaf }
  notes: It fills a cone with burning fuel.
