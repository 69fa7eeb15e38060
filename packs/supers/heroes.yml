# SPD 4+, DEX 18+, total defense 15+, and a main attack of 10-12 DCs at range or 12-15 in melee.

- name: Martial Artist
  disposition: friendly
  defenseManeuver: true
  characteristics:
    { str: 20, dex: 26, con: 20, int: 15, ego: 15, pre: 18, body: 11, pd: 12, ed: 12, spd: 6, rec: 10, stun: 35 }
  items:
    - { from: Martial Kick, name: Flying Kick, dice: 8d6 }
    - from: Martial Kick
      name: Nerve Strike
      icon: nerve
      dice: 2d6
      addsStr: false
      modifiers:
        - nnd: { defense: rigid armor }
      notes: An NND that does nothing to a target in rigid armor.
    - { from: Armored Costume, pd: 5, ed: 5 }
    - Combat Levels
    - Keen Observer
    - Breakfall
    - Martial Strike
    - Offensive Strike
    - Martial Grab
    - Martial Throw
    - Martial Disarm
    - Martial Escape
    - Martial Dodge
    - Martial Block
    - Legsweep
  notes: Hard to hit and, with Defense Maneuver, impossible to catch unawares while conscious.

- name: Blaster
  disposition: friendly
  characteristics: { dex: 23, con: 23, int: 13, ego: 12, pre: 15, pd: 8, ed: 10, spd: 5, rec: 8, end: 50, stun: 40 }
  items:
    - { from: Energy Blast, framework: Multipower }
    - { from: Piercing Beam, framework: Multipower }
    - { from: Multipower, reserve: 50 }
    - Force Field
  notes: Fights from a distance, and spreads or pushes a blast to suit the target.

- name: Gadgeteer
  disposition: friendly
  characteristics: { str: 13, dex: 20, con: 18, int: 25, ego: 14, pre: 15, pd: 8, ed: 8, spd: 5, rec: 8, stun: 40 }
  items:
    - from: Assault Rifle
      name: Repeater Pistol
      icon: pistol
      modifiers:
        - charges: { count: 32 }
      device: true
      notes: It fires bursts of five and is rebuilt after most outings.
    - from: Energy Blast
      name: Sonic Cannon
      icon: pulse-rifle
      against: pd
      sfx: sonic
      modifiers:
        - focus: { type: oaf }
      device: true
      notes: As an easily rebuilt device, it can be pushed only so far.
    - { from: Net Gun, dice: 5d6, device: true }
    - { from: Armored Costume, pd: 12, ed: 12 }
    - Flash Goggles
    - { from: Flight, name: Jet Pack, modifiers: [focus: { type: oif }], active: true, device: true }
    - { from: Combat Levels, scope: ranged }
  notes: Has a device for everything, and loses the use of any that is taken away.

- name: Brick
  disposition: friendly
  characteristics: { str: 60, dex: 18, con: 28, ego: 11, pre: 20, body: 15, pd: 18, ed: 15, spd: 4, rec: 16 }
  items:
    - from: Punch
      name: Pile Driver
      icon: smash
      dice: 2d6
      notes: Both fists, brought down from overhead.
    - Tough Hide
    - Great Leap
  notes: Slow, very strong and very hard to hurt. Pull the blow against anyone smaller.

- name: Speedster
  disposition: friendly
  running: 50
  mass: 70
  characteristics: { str: 15, dex: 30, con: 20, int: 13, pre: 15, pd: 9, ed: 9, spd: 8, rec: 14, end: 60, stun: 32 }
  items:
    - from: Punch
      name: Running Blow
      icon: bolt
      dice: 9d6
      notes: One fist at the end of a very long run-up.
    - { from: Armored Costume, pd: 6, ed: 6 }
  notes: Acts twice as often as most, and runs out of END just as quickly.

- name: Mystic
  disposition: friendly
  mass: 65
  characteristics: { dex: 18, con: 18, int: 20, ego: 23, pre: 20, pd: 6, ed: 6, spd: 5, rec: 8, end: 50, stun: 32 }
  items:
    - { from: Energy Blast, name: Arcane Bolt, dice: 11d6, sfx: magic, framework: Multipower }
    - { from: Soul Chill, framework: Multipower }
    - { from: Binding Bands, framework: Multipower }
    - { from: Dazzle, framework: Multipower }
    - { from: Multipower, reserve: 55 }
    - Force Field
    - Mental Shield
    - Warding Charm
  notes: Knows a spell for whichever defense the foe neglected.
